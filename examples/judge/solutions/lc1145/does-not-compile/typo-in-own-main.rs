// never says: @lc
// says: fn main() { absent(); }
impl Solution {
    pub fn btree_game_winning_move<Tree>(_: Tree, _: i32, _: i32) -> bool { true }
}
fn main() { absent(); } // fails here
