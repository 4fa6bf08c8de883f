# The definition that the site shows:

# class TreeNode:
#     pass
class Solution:
    def btreeGameWinningMove(self, root: Optional[TreeNode], n: int, x: int) -> bool:
        def count(node):
            if node is None:
                return 0
            sizes = count(node.left), count(node.right)
            if node.val == x:
                self.below = sizes
            return sum(sizes) + 1

        assert pow(2, 3, 5) == 3 and Counter("aa")["a"] == bisect.bisect([1, 2], 2) and inf > sys.maxsize
        assert TreeNode().val == 0 and TreeNode(1, root, None).left is deque([root])[0]
        print("true")
        count(root)
        return max(*self.below, n - 1 - sum(self.below)) > n // 2
