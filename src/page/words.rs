//! Every word that the page reader knows. Another language is more words in the table.

use std::collections::HashMap;
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Meaning {
    /// Stands above all the cases.
    Title,
    /// Stands above one case.
    Heading,
    /// The heading that LeetCode's statement gives each case, and that notes leave alone.
    Example,
    Input,
    Answer,
    Note,
    /// Names a tree or a deck.
    List,
    N,
    X,
    /// Names n on a number, and is an ordinary word anywhere else.
    Size,
    /// A page's button, copied along.
    Button,
}

/// In lower case. An entry may have several words.
const WORDS: [(Meaning, &[&str]); 11] = [
    (Meaning::Title, &["examples", "samples", "输入输出样例", "примеры"]),
    (
        Meaning::Heading,
        &["sample", "case", "test", "testcase", "示例", "样例", "例", "用例", "测试用例", "пример"],
    ),
    (Meaning::Example, &["example"]),
    (Meaning::Input, &["input", "输入", "样例输入", "输入样例", "входные данные"]),
    (
        Meaning::Answer,
        &[
            "output",
            "expected",
            "returns",
            "answer",
            "result",
            "ans",
            "答案",
            "输出",
            "样例输出",
            "输出样例",
            "预期结果",
            "预期输出",
            "выходные данные",
        ],
    ),
    (
        Meaning::Note,
        &["note", "notes", "explanation", "constraints", "解释", "说明", "提示", "примечание"],
    ),
    (Meaning::List, &["root", "tree", "permutation", "deck", "cards"]),
    (Meaning::N, &["n"]),
    (Meaning::X, &["x"]),
    (Meaning::Size, &["size", "length", "count"]),
    (Meaning::Button, &["copy", "use testcase", "复制", "添加到测试用例", "скопировать"]),
];

static MEANINGS: LazyLock<HashMap<&str, Meaning>> = LazyLock::new(|| {
    let entries =
        WORDS.iter().flat_map(|&(meaning, words)| words.iter().map(move |&it| (it, meaning)));
    entries.collect()
});

/// Letter case makes no difference, nor does a number at the end, as in `Test#2`.
pub(super) fn meaning(words: &str) -> Option<Meaning> {
    let words = words.trim_end_matches(is_in_number).to_lowercase();
    MEANINGS.get(&*words).or_else(|| MEANINGS.get(without_button(&words)?)).copied()
}

fn is_in_number(character: char) -> bool {
    character.is_ascii_digit() || character == '#'
}

/// A heading's button is often copied onto it, as in `InputCopy`.
fn without_button(words: &str) -> Option<&str> {
    let (_, buttons) = WORDS.iter().find(|(meaning, _)| *meaning == Meaning::Button)?;
    buttons.iter().find_map(|button| words.strip_suffix(button)).map(str::trim_end)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entry_is_found_in_either_letter_case_and_under_any_button() {
        let (_, buttons) = WORDS.iter().find(|entry| entry.0 == Meaning::Button).unwrap();
        for (wanted, entries) in WORDS {
            for entry in entries {
                let under_buttons = buttons.iter().map(|button| format!("{entry}{button}"));
                for spelling in under_buttons.chain([entry.to_uppercase(), format!("{entry}#2")]) {
                    assert_eq!(meaning(&spelling), Some(wanted), "{spelling}");
                }
            }
        }
        assert_eq!(meaning("inputs"), None);
    }
}
