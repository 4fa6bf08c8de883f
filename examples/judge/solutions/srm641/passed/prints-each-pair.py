import sys


class ShufflingCardsDiv2:
    def shuffle(self, permutation):
        n = len(permutation) // 2
        print(2 * n, "cards", file=sys.stderr)
        if n <= 30:
            print("\n".join(f"{a} {b}" for a in permutation for b in permutation))
        low = sum(card <= n for card in permutation[::2])
        return "Possible" if low == (n + 1) // 2 else "Impossible"
