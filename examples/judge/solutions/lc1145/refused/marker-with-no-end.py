# says: the marked part of
# Neovim sends nothing.
# @leet start
class Solution:
    def btreeGameWinningMove(self, root, n, x):
        parts = []
        def size(t):
            if not t: return 0
            l, r = size(t.left), size(t.right)
            if t.val == x: parts.extend([l, r, n - l - r - 1])
            return l + r + 1
        size(root)
        # the CUT begins at x
        return max(parts) > n // 2
