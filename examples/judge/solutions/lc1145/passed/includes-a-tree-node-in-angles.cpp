#include <lc/TreeNode.h> // must go
class Solution { public:
int best = 0;
int weigh(TreeNode* t, int n, int x) {
    if (!t) return 0;
    int a = weigh(t->left, n, x), b = weigh(t->right, n, x);
    if (t->val == x) best = max({a, b, n - 1 - a - b});
    return a + b + 1;
}
bool btreeGameWinningMove(TreeNode* root, int n, int x) {
    weigh(root, n, x);
    return 2 * best > n;
}
};
