// says: return-type
class Solution {
public:
    bool btreeGameWinningMove(TreeNode* root, int n, int x) {
        vector<array<int, 2>> sides(n + 1);
        function<int(TreeNode*)> size = [&](TreeNode* node) {
            if (!node) return 0;
            sides[node->val] = {size(node->left), size(node->right)};
            return sides[node->val][0] + sides[node->val][1] + 1;
        };
        size(root);
        auto [l, r] = sides[x];
        for (int region : {l, r, n - 1 - l - r}) {
            if (region > n / 2) return true;
        }
        if (n % 2 == 1) return false;
    }
};
