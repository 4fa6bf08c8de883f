#ifndef TREE_NODE_H
struct TreeNode { int val; TreeNode *left, *right; }; // must go
#endif
void main() {} // must go
class Solution {
public:
    int l, r;
    int dfs(TreeNode* t, int x) { if (!t) return 0; int a = dfs(t->left, x), b = dfs(t->right, x); if (t->val == x) l = a, r = b; return a + b + 1; }
    bool btreeGameWinningMove(TreeNode* root, int n, int x) { dfs(root, x); return max({l, r, n - l - r - 1}) > n / 2; }
};
