"""LeetCode's hidden code. Usage: leetcode.py SOLUTION < TREES"""

import builtins
import json
import os
import sys
from pathlib import Path
from types import ModuleType
from typing import Any, Optional

# Later ones hide earlier ones, so that `Counter` is the class from `collections`.
MODULES = """
    typing string re datetime collections heapq bisect copy math random statistics itertools
    functools operator io sys json builtins
""".split()
PRELUDE = [
    *(f"from {module} import *" for module in MODULES),
    *(f"import {module}" for module in [*MODULES, "os"]),
]


class TreeNode:
    def __init__(
        self, val: int = 0, left: Optional["TreeNode"] = None, right: Optional["TreeNode"] = None
    ) -> None:
        self.val, self.left, self.right = val, left, right


class ListNode:
    def __init__(self, val: int = 0, next: Optional["ListNode"] = None) -> None:
        self.val, self.next = val, next


def forgive_imports(solution: ModuleType) -> None:
    """An import of TreeNode or * that fails is taken to mean the site's classes."""
    real_import, site = builtins.__import__, ModuleType("the user's project")
    vars(site).update(TreeNode=TreeNode, ListNode=ListNode)

    def forgiving_import(name: str, globals: Any = None, *rest: Any, **named: Any) -> ModuleType:
        wanted = (rest[1] or ()) if globals is vars(solution) and len(rest) > 1 else ()
        try:
            module = real_import(name, globals, *rest, **named)
            if "TreeNode" not in wanted:
                return module
        except ImportError:
            if "TreeNode" not in wanted and "*" not in wanted:
                raise
            module = site
        with open(os.environ["STAND_IN_ANSWERS"] + ".forgiven", "a") as lines:
            print(sys._getframe(1).f_lineno, file=lines)
        return module if hasattr(module, "TreeNode") else site

    vars(builtins)["__import__"] = forgiving_import


def parse_tree(text: str, node_class: Any) -> Any:
    nodes = [None if value is None else node_class(value) for value in json.loads(text)]
    children = iter(nodes[1:])
    for node in nodes:
        if node is not None:
            node.left, node.right = next(children, None), next(children, None)
    return nodes[0]


def main(source: str) -> None:
    words = iter(sys.stdin.read().split())
    solution = sys.modules["solution"] = ModuleType("solution")
    vars(solution).update(TreeNode=TreeNode, ListNode=ListNode, __file__=source)
    exec("\n".join(PRELUDE), vars(solution))
    forgive_imports(solution)
    exec(compile(Path(source).read_bytes(), source, "exec"), vars(solution))
    with open(os.environ["STAND_IN_ANSWERS"], "wb", buffering=0) as answers:
        for tree, n, x in zip(words, words, words):
            root = parse_tree(tree, solution.TreeNode)
            verdict = solution.Solution().btreeGameWinningMove(root, int(n), int(x))
            answers.write(b"true\0" if verdict else b"false\0")


if __name__ == "__main__":
    # What the solution prints must not be lost when it is stopped.
    sys.stdout = open(1, "w", buffering=1, encoding="utf-8", errors="replace", closefd=False)
    main(sys.argv.pop(1))
