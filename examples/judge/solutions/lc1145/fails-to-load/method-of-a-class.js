// says: cannot call `btreeGameWinningMove`
// never says: at:
class Solution {
    btreeGameWinningMove(root, n, x) { return false; }
}
