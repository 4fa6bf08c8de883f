public class 二叉树着色游戏 { // must go
    public class TreeNode { // must go
        int val;
        TreeNode left, right;

        TreeNode(int x) { val = x; }
    }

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
