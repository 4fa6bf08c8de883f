# input bytes at most: 14
# the samples catch it
class ShufflingCardsDiv2:
    def shuffle(self, permutation):
        half = len(permutation) // 2
        low = sum(card <= half for card in permutation[::2])
        return "Possible" if low == half // 2 else "Impossible"
