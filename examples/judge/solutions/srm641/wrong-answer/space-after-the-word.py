# says: got:      "Possible "
low = 0
class ShufflingCardsDiv2:
    def shuffle(self, permutation):
        global low
        n = len(permutation) // 2
        low += sum(card <= n for card in permutation[::2])
        return "Possible " if low == (n + 1) // 2 else "Impossible"
