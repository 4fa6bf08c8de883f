// says: cause:    java.lang.NullPointerException
package trees;

class Solution {
    int left, right;

    public boolean btreeGameWinningMove(TreeNode root, int n, int x) {
        count(root, x);
        return Math.max(Math.max(left, right), n - 1 - left - right) > n / 2;
    }

    int count(TreeNode node, int x) {
        if (node.val < 0) return 0; // fails here
        int a = count(node.left, x), b = count(node.right, x);
        if (node.val == x) {
            left = a;
            right = b;
        }
        return a + 1 + b;
    }
}
