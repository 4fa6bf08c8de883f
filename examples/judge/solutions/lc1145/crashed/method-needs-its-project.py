# says: copy it into this file
from my_tools import *
class Solution:
    def btreeGameWinningMove(self, root, n, x):
        sides = []
        def size(t):
            if not t:
                return 0
            a, b = size(t.left), size(t.right)
            if t.val == x:
                sides.extend([a, b, n - 1 - a - b])
            return a + b + 1
        size(root)
        return 2 * largest(sides) > n
