class Solution { public boolean btreeGameWinningMove(TreeNode root, int n, int x) { return m; } } // fails here
// never says: import
