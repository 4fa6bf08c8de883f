// says: null pointer
class Solution {
    int left, right;

    int count(TreeNode *node, int x) {
        if (node->val < 0) return 0; // fails here
        int a = count(node->left, x), b = count(node->right, x);
        if (node->val == x) left = a, right = b;
        return a + 1 + b;
    }

public:
    bool btreeGameWinningMove(TreeNode *root, int n, int x) {
        count(root, x);
        return max({left, right, n - 1 - left - right}) > n / 2;
    }
};
