package leetcode.trees; // must go

class TreeNode { // must go
    int val;
    TreeNode left, right;

    TreeNode(int x) { val = x; }
}

public class Solution {
    int left, right;

    public static void main(String[] args) { System.exit(1); } // must go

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
