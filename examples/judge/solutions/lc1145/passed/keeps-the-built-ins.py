class Solution:
    def btreeGameWinningMove(self, root: Optional[TreeNode], n: int, x: int) -> bool:
        sizes: Dict[int, List[int]] = defaultdict(list)
        def size(node):
            if not node:
                return 0
            sizes[node.val] = [size(node.left), size(node.right)]
            return sum(sizes[node.val]) + 1
        size(root)
        assert pow(2, 3, 5) == eval(compile("3", "", "eval")) == mean([3]) == Counter("aaa")["a"]
        assert timedelta(1) == datetime.timedelta(1) and StringIO is io.StringIO and loads("1")
        sizes[x] = [int(it) for it in re.findall(r"\d+", json.dumps(sizes[x]))]
        return max(*sizes[x], n - 1 - sum(sizes[x]), -inf) > n // 2
