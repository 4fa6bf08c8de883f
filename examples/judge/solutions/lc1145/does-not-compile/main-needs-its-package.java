// says: delete what needs it
// never says: @lc
package 二叉树;
import 二叉树.common.TreeNode;
class Solution {
    public static void main(String[] a) {
        Trees.build(1); // fails here
    }
    int l, r;
    public boolean btreeGameWinningMove(TreeNode root, int n, int x) {
        dfs(root, x);
        return Math.max(Math.max(l, r), n - l - r - 1) > n / 2;
    }
    int dfs(TreeNode t, int x) {
        if (t == null) return 0;
        int a = dfs(t.left, x), b = dfs(t.right, x);
        if (t.val == x) { l = a; r = b; }
        return a + b + 1;
    }
}
