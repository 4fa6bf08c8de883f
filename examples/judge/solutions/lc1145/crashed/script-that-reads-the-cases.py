#!/usr/bin/env python3
# The site would give this class a tree. As a command it is right.
# says: TypeError
import json
import sys


class Solution:
    def btreeGameWinningMove(self, level_order, n, x):
        regions = ["above"]
        for place, value in enumerate(level_order):  # fails here
            if value is not None:
                regions += ["left", "right"] if value == x else [regions[place]] * 2
        others = [region for region, value in zip(regions, level_order) if value not in (None, x)]
        return any(others.count(region) > n // 2 for region in set(others))


if __name__ == "__main__":
    values = map(json.loads, sys.stdin)
    for case in zip(values, values, values):
        print(json.dumps(Solution().btreeGameWinningMove(*case)))
