# says: `@lc code=start` and `@lc code=end`
from my_tools import TreeNode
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
        return 2 * max(sides) > n

sample = TreeNode.from_list([1])
print(Solution().btreeGameWinningMove(sample, 1, 1))
