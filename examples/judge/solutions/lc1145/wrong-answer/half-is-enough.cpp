// input bytes at most: 30
// the samples catch it
class Solution {
    int left, right;

    int count(TreeNode *node, int x) {
        if (!node) return 0;
        int a = count(node->left, x), b = count(node->right, x);
        if (node->val == x) left = a, right = b;
        return a + 1 + b;
    }

public:
    bool btreeGameWinningMove(TreeNode *root, int n, int x) {
        count(root, x);
        return max({left, right, n - 1 - left - right}) >= n / 2;
    }
};
