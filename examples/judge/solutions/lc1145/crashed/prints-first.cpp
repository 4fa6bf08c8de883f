// says: stdout:
// says: n is 1, x is
// says: on stderr too
class Solution {
public:
    bool btreeGameWinningMove(TreeNode* root, int n, int x) {
        ios::sync_with_stdio(false);
        printf("n is %d, ", n);
        cout << "x is " << x;
        cerr << "on stderr too" << endl;
        return root->left->val == x; // fails here
    }
};
