class Solution { File f; // fails here
  int l, r;
  int size(TreeNode t, int x) { if (t == null) return 0; int a = size(t.left, x), b = size(t.right, x); if (t.val == x) { l = a; r = b; } return a + b + 1; }
  public boolean btreeGameWinningMove(TreeNode root, int n, int x) { size(root, x); return Math.max(Math.max(l, r), n - l - r - 1) > n / 2; }
}
