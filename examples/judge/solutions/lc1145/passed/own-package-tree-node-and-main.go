package leetcode // must go

import "fmt"
import (
	"math/rand/v2" // a comment
	"sort"
)

type TreeNode struct { // must go
	Val         int
	Left, Right *TreeNode
}

func btreeGameWinningMove(root *TreeNode, n int, x int) bool {
	best := 0
	var size func(*TreeNode) int
	size = func(node *TreeNode) int {
		if node == nil {
			return 0
		}
		l, r := size(node.Left), size(node.Right)
		if node.Val == x {
			best = max(l, r, n-1-l-r)
		}
		return l + r + 1
	}
	size(root)
	return best > n/2
}

func main() { // must go
	sort.Ints(rand.Perm(3))
	fmt.Println(btreeGameWinningMove(&TreeNode{Val: 1}, 1, 1), math.Pi)
}
