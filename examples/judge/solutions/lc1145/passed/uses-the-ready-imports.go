type heap struct{ Top int }

func (heap) Name() string { return "mine" }

func btreeGameWinningMove(root *TreeNode, n int, x int) bool {
	best := 0
	var size func(*TreeNode) int
	size = func(node *TreeNode) int {
		if node == nil {
			return 0
		}
		l, r := size(node.Left), size(node.Right)
		if node.Val == x {
			sizes := []int{l, r, n - 1 - l - r}
			sort.Ints(sizes)
			best = int(math.Abs(float64(slices.Max(sizes))))
		}
		return l + r + 1
	}
	list := root
	size(root)
	fmt.Println(list.Val, heap.Name(heap{}), bits.Len(1), strings.ToUpper(strconv.Itoa(n)))
	return best > n/2
}
