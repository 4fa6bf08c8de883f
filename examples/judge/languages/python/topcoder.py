"""TopCoder's hidden code. Usage: topcoder.py SOLUTION < DECKS"""

import os
import sys
from pathlib import Path
from types import CodeType, ModuleType


def load(code: CodeType) -> ModuleType:
    """Each call gives fresh globals."""
    solution = sys.modules["solution"] = ModuleType("solution")
    solution.__file__ = code.co_filename
    exec(code, vars(solution))
    return solution


def main(source: str) -> None:
    code = compile(Path(source).read_bytes(), source, "exec")
    lines = sys.stdin.read().split()
    if not lines:
        load(code)  # The judge asks whether that alone fails.
    with open(os.environ["STAND_IN_ANSWERS"], "wb", buffering=0) as answers:
        for line in lines:
            deck = tuple(int(card) for card in line.strip("{}").split(","))
            answers.write(f"{load(code).ShufflingCardsDiv2().shuffle(deck)}\0".encode())


if __name__ == "__main__":
    # What the solution prints must not be lost when it is stopped.
    sys.stdout = open(1, "w", buffering=1, encoding="utf-8", errors="replace", closefd=False)
    main(sys.argv.pop(1))
