impl Solution {
    pub fn btree_game_winning_move<Tree>(_: Tree, _: i32, _: i32) -> bool {
        false
    }
}
