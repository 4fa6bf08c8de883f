class Solution:
    def btreeGameWinningMove(self, root, n, x):
        edges, waiting = defaultdict(list), [root]
        for node in waiting:
            for child in filter(None, [node.left, node.right]):
                edges[node.val].append(child.val)
                edges[child.val].append(node.val)
                waiting.append(child)

        def reach(node, came_from):
            return 1 + sum(reach(other, node) for other in edges[node] if other not in (x, came_from))

        return max([0] + [reach(y, None) for y in range(1, n + 1) if y != x]) > n // 2
