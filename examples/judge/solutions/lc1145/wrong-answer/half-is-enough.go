// input bytes at most: 30
func btreeGameWinningMove(root *TreeNode, n int, x int) bool {
	best := 0
	var size func(*TreeNode) int
	size = func(node *TreeNode) int {
		if node == nil {
			return 0
		}
		l, r := size(node.Left), size(node.Right)
		if node.Val == x {
			for _, part := range []int{l, r, n - 1 - l - r} {
				if part > best {
					best = part
				}
			}
		}
		return l + r + 1
	}
	size(root)
	return best >= n/2
}
