package p1145 // must go

import (
	"math"

	kit "example.com/me/go-kit" // must go
)

var _ = math.Pi

func btreeGameWinningMove(root *kit.TreeNode, n int, x int) bool { // must go
	best := 0
	var size func(*kit.TreeNode) int // must go
	size = func(t *kit.TreeNode) int { // must go
		if t == nil {
			return 0
		}
		a, b := size(t.Left), size(t.Right)
		if t.Val == x {
			best = max(a, b, n-1-a-b)
		}
		return a + b + 1
	}
	size(root)
	return 2*best > n
}
