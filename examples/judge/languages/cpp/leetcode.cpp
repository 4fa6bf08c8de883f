// LeetCode's hidden code. It reads trees, and writes the answers to a file.
// Most of it comes first, out of reach of the solution's macros.
#include <bits/stdc++.h>

#include <cassert>
using namespace std;

#ifndef HAS_OWN_TREE_NODE
struct TreeNode {
    int val;
    TreeNode *left;
    TreeNode *right;
    TreeNode() : TreeNode(0) {}
    TreeNode(int x) : TreeNode(x, nullptr, nullptr) {}
    TreeNode(int x, TreeNode *left, TreeNode *right) : val(x), left(left), right(right) {}
};
#endif

template <class Node>
Node *stand_in_parse_tree(const string &list) {
    Node *root = nullptr;
    queue<Node **> places({&root});
    istringstream items(list.substr(1, list.size() - 2));
    for (string item; getline(items, item, ','); places.pop()) {
        if (item == "null") continue;
        Node *node = *places.front() = new Node{stoi(item)};
        node->left = node->right = nullptr;
        places.push(&node->left);
        places.push(&node->right);
    }
    return root;
}

template <class Solver, class Node>
bool stand_in_answer_all() {
    FILE *answers = fopen(getenv("STAND_IN_ANSWERS"), "w");
    // All of it at once, since a solution that calls sync_with_stdio would lose what is buffered.
    stringstream input;
    input << cin.rdbuf();
    string list;
    for (int n, x; input >> list >> n >> x;) {
        Node *root = stand_in_parse_tree<Node>(list);
        // Not on the stack, since a class may hold large tables.
        const unique_ptr<Solver> solver(new Solver());
        const bool verdict = solver->btreeGameWinningMove(root, n, x);
        fprintf(answers, "%s%c", verdict ? "true" : "false", '\0');
        fflush(answers);
    }
    _Exit(0);
}

// What the solution prints must not be lost in a crash.
const bool stand_in_is_unbuffered = setvbuf(stdout, nullptr, _IONBF, 0) == 0 && cout << unitbuf;

#pragma GCC diagnostic error "-Wreturn-type"
#include "solution.cpp"

// This runs after the solution's own globals are set, and ends before any `main` starts.
const bool stand_in_has_run = stand_in_answer_all<Solution, TreeNode>();
