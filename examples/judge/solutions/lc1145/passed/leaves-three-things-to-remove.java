// says: line 4: remove `package mine;`
// says: line 6: remove `import mine.trees.ListNode;`
// says: line 8: remove `class TreeNode`
package mine; // must go

import mine.trees.ListNode; // must go

class TreeNode { // must go
    int val;
    TreeNode left, right;
}

class Solution {
    List<Integer> regions = new ArrayList<>();
    int size(TreeNode node, int n, int x) {
        if (node == null) return 0;
        int l = size(node.left, n, x), r = size(node.right, n, x);
        if (node.val == x) regions.addAll(List.of(l, r, n - 1 - l - r));
        return l + r + 1;
    }
    public boolean btreeGameWinningMove(TreeNode root, int n, int x) {
        size(root, n, x);
        return Collections.max(regions) > n / 2;
    }
}
