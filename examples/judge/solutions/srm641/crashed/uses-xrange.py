# says: Only Python 3 is run, and not Python 2
class ShufflingCardsDiv2:
    def shuffle(self, deck):
        half = len(deck) // 2
        high = sum(deck[2 * i] > half for i in xrange(half))  # fails here
        return "Possible" if high == half // 2 else "Impossible"
