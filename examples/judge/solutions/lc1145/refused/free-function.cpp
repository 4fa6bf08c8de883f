// says: in C++, lc1145 takes `class Solution { public: bool btreeGameWinningMove(
bool btreeGameWinningMove(TreeNode* root, int n, int x) { return false; }
