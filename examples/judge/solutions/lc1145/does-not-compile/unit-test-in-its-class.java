// says: delete what needs it
// never says: @lc
import org.junit.Test; // fails here

class Solution {
    @Test
    public void example() {}

    int left, right;

    public boolean btreeGameWinningMove(TreeNode root, int n, int x) {
        count(root, x);
        return Math.max(Math.max(left, right), n - 1 - left - right) > n / 2;
    }

    int count(TreeNode node, int x) {
        if (node == null) return 0;
        int a = count(node.left, x), b = count(node.right, x);
        if (node.val == x) {
            left = a;
            right = b;
        }
        return a + 1 + b;
    }
}
