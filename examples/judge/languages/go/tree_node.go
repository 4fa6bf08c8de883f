package main

// TreeNode is LeetCode's, for a solution that has none of its own.
type TreeNode struct {
	Val   int
	Left  *TreeNode
	Right *TreeNode
}
