// says: in Rust, lc1145 takes `impl Solution { pub fn btree_game_winning_move(
pub fn btree_game_winning_move<Tree>(root: Tree, n: i32, x: i32) -> bool { false }
