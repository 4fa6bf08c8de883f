from .helpers import *  # must go
from types import ListNode, TreeNode  # must go

class Solution:
    def btreeGameWinningMove(self, root, n, x):
        parts = []
        def size(t):
            if t is None:
                return 0
            a, b = size(t.left), size(t.right)
            if t.val == x:
                parts.extend([a, b, n - 1 - a - b])
            return a + b + 1
        size(root)
        return 2 * max(parts) > n
