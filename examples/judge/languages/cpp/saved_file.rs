//! What a saved C++ file may have beside the site's class: a `main` and a `TreeNode` of its own.

use crate::spec::{Source, pattern};

/// The drivers rename a solution's `main`, which then needs the `return` that `main` may lack.
pub const ADDED_RETURN: &str = "return 0/* as main does */;";

pub fn end_main_with_a_return(source: &mut Source) -> Result<(), String> {
    let outline = source.outline();
    let heads = pattern(r"(\bvoid\s+)?\bmain\s*\([^;{]*\{");
    let with_a_result = heads.captures_iter(&source.masked).filter(|head| head.get(1).is_none());
    let heads = with_a_result.filter_map(|head| head.get(0));
    let at_top_level = heads.filter(|head| outline[head.start()..].starts_with("main"));
    let ends: Vec<_> =
        at_top_level.filter_map(|head| end_of_block(&source.masked, head.end())).collect();
    for end in ends.into_iter().rev() {
        source.replace(end..end, ADDED_RETURN);
    }
    Ok(())
}

/// Where the brace is that closes the block in which `start` lies.
fn end_of_block(code: &str, start: usize) -> Option<usize> {
    let mut depth = 1;
    for (at, brace) in code[start..].match_indices(['{', '}']) {
        depth += if brace == "{" { 1 } else { -1 };
        if depth == 0 {
            return Some(start + at);
        }
    }
    None
}

pub fn has_own_tree_node(code: &str) -> bool {
    // What stands under `#ifdef LOCAL` is as good as a comment.
    let switched_off =
        pattern(r"(?s)#\s*(ifdef\s|if\s+(0|defined)|ifndef\s+ONLINE_JUDGE).*?#\s*(else|endif)");
    let code = switched_off.replace_all(code, "");
    pattern(r"\b(struct|class)\s+TreeNode\s*(final\s*)?[{:]").is_match(&code)
}
