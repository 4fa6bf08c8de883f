// LeetCode's hidden code. It reads trees, and writes the answers to a file.
// Its names have a prefix, imports too, since the solution is in the same package.
package main

import (
	standInFmt "fmt"
	standInIO "io"
	standInOS "os"
	standInDebug "runtime/debug"
	standInStrconv "strconv"
	standInStrings "strings"
)

// TreeNode is LeetCode's. It is renamed for a solution that has its own.
type TreeNode struct {
	Val   int
	Left  *TreeNode
	Right *TreeNode
}

func standInParseTree(list string) *TreeNode {
	var root *TreeNode
	places := []**TreeNode{&root}
	for at, item := range standInStrings.Split(standInStrings.Trim(list, "[]"), ",") {
		if item != "null" {
			node := &TreeNode{Val: standInNumber(item)}
			*places[at] = node
			places = append(places, &node.Left, &node.Right)
		}
	}
	return root
}

func standInNumber(text string) int {
	number, err := standInStrconv.Atoi(text)
	standInCheck(err)
	return number
}

func standInCheck(err error) {
	if err != nil {
		panic(err)
	}
}

func main() {
	// With Go's own 1 GB, an endless recursion would be stopped for its memory, with no line.
	standInDebug.SetMaxStack(64 << 20)
	answers, err := standInOS.Create(standInOS.Getenv("STAND_IN_ANSWERS"))
	standInCheck(err)
	input, err := standInIO.ReadAll(standInOS.Stdin)
	standInCheck(err)
	for words := standInStrings.Fields(string(input)); len(words) > 0; words = words[3:] {
		root, n, x := standInParseTree(words[0]), standInNumber(words[1]), standInNumber(words[2])
		var verdict bool = btreeGameWinningMove(root, n, x)
		_, err = standInFmt.Fprint(answers, verdict, "\x00")
		standInCheck(err)
	}
}
