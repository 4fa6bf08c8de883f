//! The part of a file that an editor's plugin would send. The rules are from the plugins' sources.

use itertools::Itertools;
use std::ops::Range;

/// A part of a file, as the indices of its lines.
type Part = Range<usize>;

enum Sends {
    First,
    Last,
    All,
}

enum WithNoEnd {
    WholeFile,
    FromThereOn,
    Nothing,
}

/// The comments between which LeetCode's plugins find what they send: those of VS Code, leetgo,
/// Neovim and JetBrains.
const PLUGINS: [([&str; 2], Sends, WithNoEnd); 4] = [
    (["@lc code=start", "@lc code=end"], Sends::First, WithNoEnd::WholeFile),
    (["@lc code=begin", "@lc code=end"], Sends::First, WithNoEnd::FromThereOn),
    (["@leet start", "@leet end"], Sends::Last, WithNoEnd::Nothing),
    (
        ["leetcode submit region begin", "leetcode submit region end"],
        Sends::All,
        WithNoEnd::WholeFile,
    ),
];

/// The comments between which TopCoder's plugins left the text out.
const CUTS: [[&str; 2]; 2] = [["CUT begin", "CUT end"], ["BEGIN CUT HERE", "END CUT HERE"]];

/// The text as an editor's plugin would send it. A line that is not sent becomes an empty one.
pub fn what_is_sent(text: &str) -> String {
    let comments = text.lines().map(comment).collect_vec();
    let mut is_sent = vec![false; comments.len()];
    for part in marked_parts(&comments) {
        is_sent[part].fill(true);
    }
    for markers in CUTS {
        let (closed, open) = parts(&comments, markers);
        closed.into_iter().chain(open).for_each(|part| is_sent[part].fill(false));
    }
    let lines = text.split_inclusive('\n').zip(is_sent);
    lines.map(|(line, is_sent)| if is_sent { line } else { "\n" }).collect()
}

/// The words of a line that is just a comment, without a remark in brackets after them.
fn comment(line: &str) -> Option<&str> {
    let words = line.split('(').next()?.trim().trim_matches(['/', '*', '#']).trim();
    line.trim_start().starts_with(['/', '#']).then_some(words)
}

fn marked_parts(comments: &[Option<&str>]) -> Vec<Part> {
    let whole_file = 0..comments.len();
    let plugin = PLUGINS.into_iter().find(|([start, _], ..)| comments.contains(&Some(start)));
    let Some((markers, sends, with_no_end)) = plugin else { return vec![whole_file] };
    let (mut closed, open) = parts(comments, markers);
    match sends {
        Sends::First => closed.truncate(1),
        Sends::Last => closed = Vec::from_iter(closed.pop().filter(|_| open.is_none())),
        Sends::All => {}
    }
    match with_no_end {
        WithNoEnd::WholeFile if closed.is_empty() => vec![whole_file],
        WithNoEnd::FromThereOn if closed.is_empty() => Vec::from_iter(open),
        _ => closed,
    }
}

/// The parts between two markers, and a last one that has no end.
fn parts(comments: &[Option<&str>], [start, end]: [&str; 2]) -> (Vec<Part>, Option<Part>) {
    let (mut closed, mut first) = (Vec::new(), None);
    for (index, &comment) in comments.iter().enumerate() {
        if comment == Some(start) {
            first.get_or_insert(index + 1);
        } else if comment == Some(end) {
            closed.extend(first.take().map(|first| first..index));
        }
    }
    (closed, first.map(|first| first..comments.len()))
}
