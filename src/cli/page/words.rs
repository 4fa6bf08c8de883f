//! Every word that the page reader knows. Another language is more words in the table.

use super::lists::is_number;
use std::collections::HashMap;
use std::sync::LazyLock;

#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    /// A word that stands above a case, or above them all.
    Heading,
    /// A heading that stands right before the values.
    Input,
    Answer,
    Note,
    /// The name of a tree or a deck.
    List,
    N,
    X,
    /// The meaning of a page's button, and of every word that the table lacks.
    Nothing,
}

impl Meaning {
    /// The meaning of a label after one more word: that of its last known word, unless one opens a
    /// note.
    pub fn followed_by(self, next: Self) -> Self {
        if self == Self::Note || next == Self::Nothing { self } else { next }
    }

    /// Whether a number after such a label is a value. The 3 of `n 3` is, and that of `Input 3` is
    /// not.
    pub fn may_name_a_number(self) -> bool {
        matches!(self, Self::N | Self::X | Self::Nothing)
    }
}

/// The known words by their meaning, in lower case. LeetCode's panel has `Use Testcase` below a
/// case.
const TABLE: [(Meaning, &str); 12] = [
    (Meaning::Heading, "example examples sample samples case test testcase пример примеры"),
    (Meaning::Heading, "示例 样例 例 用例 测试用例 输入输出样例"),
    (Meaning::Input, "input входные ввод 输入 样例输入 输入样例"),
    (Meaning::Answer, "output expected returns answer ans result выходные вывод ответ"),
    (Meaning::Answer, "输出 样例输出 输出样例 答案 预期结果 预期输出"),
    (Meaning::Note, "note notes explanation after for step stdout use"),
    (Meaning::Note, "примечание объяснение пояснение"),
    (Meaning::Note, "解释 样例解释 说明 提示 说明/提示 标准输出 添加到测试用例"),
    (Meaning::List, "root tree permutation deck cards"),
    (Meaning::N, "n"),
    (Meaning::X, "x"),
    (Meaning::Nothing, FILLERS),
];

const FILLERS: &str = "copy скопировать 复制 данные";

static MEANINGS: LazyLock<HashMap<&str, Meaning>> = LazyLock::new(|| {
    TABLE.iter().flat_map(|&(meaning, all)| all.split(' ').map(move |it| (it, meaning))).collect()
});

/// The meaning of a known word. Letter case makes no difference, nor does a number or a button at
/// the end, as in `Input#2Copy`.
pub fn meaning(word: &str) -> Option<Meaning> {
    let word = word.to_lowercase();
    let bare = || without_button(&word).trim_end_matches(|it: char| it.is_numeric() || it == '#');
    MEANINGS.get(&*word).or_else(|| MEANINGS.get(bare())).copied()
}

/// Whether this could be a label's number: `2`, `2.`, `#2` or `2Copy`.
pub fn is_ordinal(word: &str) -> bool {
    is_number(without_button(&word.to_lowercase()).trim_matches(['#', '.']))
}

fn without_button(word: &str) -> &str {
    FILLERS.split(' ').find_map(|button| word.strip_suffix(button)).unwrap_or(word)
}

/// Whether this is a row of several cells, perhaps mistyped: `rb`, `rbxb` or `RX`, but not `by`.
pub fn is_nearly_a_row(word: &str) -> bool {
    let cells = word.matches(['R', 'B', 'r', 'b']).count();
    let others = word.chars().count() - cells;
    let is_in_capitals = !word.contains(char::is_lowercase);
    (cells >= 2 && others <= 1) || (is_in_capitals && (1..=cells).contains(&others))
}
