//! What can become known while the needs of a binary are followed, and rules that wait for it.

use crate::joiner::names::parts::Id;
use crate::joiner::names::table::BindingId;
use std::collections::{HashMap, HashSet};

#[derive(Clone, Copy, Hash, PartialEq, Eq)]
pub enum Fact<'a> {
    /// The part is in the file.
    Kept(Id),
    /// Kept code uses a name with this meaning.
    Used(BindingId),
    /// The scope has kept code.
    HasCode(Id),
    /// Code in this scope uses a member of this name, so a trait that has one must be in scope.
    UsesMember { scope: Id, name: &'a str },
    /// The members of this name are needed, in the crate that has this root.
    NeedsMember { root: Id, name: &'a str },
}

/// A condition. It is met once each of its lists has a fact that holds, and at once if it has none.
pub type Condition<'a> = Vec<Vec<Fact<'a>>>;

/// A rule by which a part is kept, though no path names it.
pub struct Rule<'a> {
    pub keeps: Id,
    pub when: Condition<'a>,
}

/// The facts that hold so far.
pub struct Facts<'a> {
    holding: HashSet<Fact<'a>>,
    /// The facts whose consequences have not been followed yet.
    new: Vec<Fact<'a>>,
    rules: Vec<Rule<'a>>,
    /// The indices of the rules that mention each fact.
    waiting: HashMap<Fact<'a>, Vec<usize>>,
}

impl<'a> Facts<'a> {
    pub fn new(rules: Vec<Rule<'a>>) -> Self {
        let mut waiting = HashMap::<_, Vec<_>>::new();
        for (index, rule) in rules.iter().enumerate() {
            rule.when
                .iter()
                .flatten()
                .for_each(|&fact| waiting.entry(fact).or_default().push(index));
        }
        let mut facts = Self { holding: HashSet::new(), new: Vec::new(), rules, waiting };
        (0..facts.rules.len()).for_each(|index| facts.try_rule(index));
        facts
    }

    pub fn holds(&self, fact: Fact<'a>) -> bool {
        self.holding.contains(&fact)
    }

    pub fn add(&mut self, fact: Fact<'a>) {
        if self.holding.insert(fact) {
            self.new.push(fact);
        }
    }

    /// Takes a fact that has not been followed yet, and tries the rules that wait for it.
    pub fn take_new(&mut self) -> Option<Fact<'a>> {
        let fact = self.new.pop()?;
        self.waiting.remove(&fact).into_iter().flatten().for_each(|index| self.try_rule(index));
        Some(fact)
    }

    fn try_rule(&mut self, index: usize) {
        let Rule { keeps, ref when } = self.rules[index];
        let is_met = || when.iter().all(|any| any.iter().any(|&fact| self.holds(fact)));
        if !self.holds(Fact::Kept(keeps)) && is_met() {
            self.add(Fact::Kept(keeps));
        }
    }
}
