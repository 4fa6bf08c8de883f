#include <algorithm>

struct TreeNode // must go
{
    int val;
    TreeNode *left, *right;
    explicit TreeNode(int x) : val(x) {}
};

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
        return max({left, right, n - 1 - left - right}) > n / 2;
    }
};

int main() { return 1; } // must go
