//go:build ignore

package round1704 // must go

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	var g [136]int
	for n := 2; n < len(g); n++ {
		var seen [64]bool
		for i := range n - 1 {
			seen[g[i]^g[n-2-i]] = true
		}
		for seen[g[n]] {
			g[n]++
		}
	}
	in, out := bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)
	defer out.Flush()
	var t, n int
	var row string
	for fmt.Fscan(in, &t); t > 0; t-- {
		fmt.Fscan(in, &n, &row)
		lead, run, total := 0, 0, 0
		for i := range n {
			if row[i] == 'R' {
				lead++
			} else {
				lead--
			}
			if run++; i == n-1 || row[i] == row[i+1] {
				total ^= g[min(run, 102+run%34)]
				run = 0
			}
		}
		if lead > 0 || lead == 0 && total != 0 {
			fmt.Fprintln(out, "Alice")
		} else {
			fmt.Fprintln(out, "Bob")
		}
	}
}
