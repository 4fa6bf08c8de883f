// says: cause:    stack overflow
func btreeGameWinningMove(root *TreeNode, n int, x int) bool {
	best := 0
	var size func(*TreeNode) int
	size = func(node *TreeNode) int {
		if node == nil {
			return 0
		}
		l, r := size(node), size(node.Right)
		if node.Val == x {
			best = max(l, r, n-1-l-r)
		}
		return l + r + 1
	}
	size(root)
	return best > n/2
}
