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

var used = []any{
	bufio.NewWriter, bytes.Count, cmp.Compare[int], heap.Pop, list.New, errors.Is, fmt.Print,
	log.Fatal, maps.Copy[map[int]int, map[int]int], math.Pi, big.NewRat, bits.OnesCount, rand.Intn,
	os.Stderr, reflect.TypeOf, regexp.MatchString, slices.Max[[]int], sort.Slice, strconv.Atoi,
	strings.Fields, &sync.Mutex{}, time.Second, unicode.IsUpper,
}
