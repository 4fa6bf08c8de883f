class Solution {
    public int btreeGameWinningMove(int[] sides, int n, int x) { return 0; }
    int btreeGameWinningMove(TreeNode node, int x, int[] sides) {
        if (node == null) return 0;
        int l = btreeGameWinningMove(node.left, x, sides), r = btreeGameWinningMove(node.right, x, sides);
        if (node.val == x) { sides[0] = l; sides[1] = r; }
        return l + r + 1;
    }
    public boolean btreeGameWinningMove(TreeNode root, int n, int x) {
        int[] sides = new int[2];
        btreeGameWinningMove(root, x, sides);
        return Math.max(Math.max(sides[0], sides[1]), n - 1 - sides[0] - sides[1]) > n / 2;
    }
}
