# says: not Python 2, whose `/` rounds down
class ShufflingCardsDiv2:
    def shuffle(self, deck):
        half = len(deck) / 2
        high = sum(card > half for card in deck[::2])
        return "Possible" if high == half / 2 else "Impossible"
