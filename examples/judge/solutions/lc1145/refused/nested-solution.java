// says: has no class `Solution` at its top level
public class Problem1145 {
    class Solution {
        public boolean btreeGameWinningMove(TreeNode root, int n, int x) {
            return false;
        }
    }
}
