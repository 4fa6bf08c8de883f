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
		_, err = standInFmt.Fprint(answers, btreeGameWinningMove(root, n, x), "\x00")
		standInCheck(err)
	}
}
