# input bytes at most: 30
# the samples catch it
class Solution:
    def btreeGameWinningMove(self, root: Optional[TreeNode], n: int, x: int) -> bool:
        def count(node):
            if node is None:
                return 0
            sizes = count(node.left), count(node.right)
            if node.val == x:
                self.below = sizes
            return sum(sizes) + 1

        count(root)
        return max(*self.below, n - 1 - sum(self.below)) >= n // 2
