from __future__ import annotations

from dataclasses import dataclass


@dataclass
class TreeNode:  # must go
    val: int
    left: TreeNode | None = None
    right: TreeNode | None = None

    def children(self):
        return self.left, self.right


class Solution:
    def btreeGameWinningMove(self, root: Optional[TreeNode], n: int, x: int) -> bool:
        def count(node):
            if node is None:
                return 0
            sizes = [count(child) for child in node.children()]
            if node.val == x:
                self.below = sizes
            return sum(sizes) + 1

        count(root)
        return max(*self.below, n - 1 - sum(self.below)) > n // 2


if __name__ == "__main__":  # must go
    raise SystemExit(1)


def main():  # must go
    pass
