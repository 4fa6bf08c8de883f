// says: delete what needs it
// never says: @lc
package p1145

import "myproject/trees"

type TreeNode = trees.TreeNode

func btreeGameWinningMove(root *TreeNode, n int, x int) bool {
	best := 0
	var size func(*TreeNode) int
	size = func(t *TreeNode) int {
		if t == nil {
			return 0
		}
		a, b := size(t.Left), size(t.Right)
		if t.Val == x {
			best = max(a, b, n-1-a-b)
		}
		return a + b + 1
	}
	size(trees.Copy(root)) // fails here
	return 2*best > n
}
