"""Runs a program with the stdin and the line end of Windows. Usage: codeforces.py SOLUTION"""

import io
import os
import sys
from types import ModuleType

if __name__ == "__main__":
    # Text then has "\n" for "\r\n", while the bytes under it stay as they are.
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(newline=None)
    vars(os)["linesep"] = os.environ["STAND_IN_LINE_END"]
    sys.argv.pop(0)
    solution = sys.modules["__main__"] = ModuleType("__main__")
    solution.__file__ = sys.argv[0]
    with open(sys.argv[0], "rb") as source:
        code = compile(source.read(), sys.argv[0], "exec")
    exec(code, vars(solution))
