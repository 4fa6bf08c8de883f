# says: carry over
best = 0


class Solution:
    def btreeGameWinningMove(self, root: Optional[TreeNode], n: int, x: int) -> bool:
        def count(node):
            if node is None:
                return 0
            sizes = count(node.left), count(node.right)
            if node.val == x:
                self.below = sizes
            return sum(sizes) + 1

        global best
        count(root)
        best = max(best, *self.below, n - 1 - sum(self.below))
        return best > n // 2
