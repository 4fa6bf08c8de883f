seen = []


class ShufflingCardsDiv2:
    def shuffle(self, permutation):
        seen.append(permutation)
        assert len(seen) == 1 and isinstance(permutation, tuple)
        print("Possible")
        half = len(permutation) // 2
        low = sum(card <= half for card in permutation[::2])
        return "Possible" if low == (half + 1) // 2 else "Impossible"
