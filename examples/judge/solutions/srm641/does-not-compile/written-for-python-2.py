# says: Only Python 3 is run, and not Python 2
class ShufflingCardsDiv2:
    def shuffle(self, deck):
        half = len(deck) / 2
        high = sum(card > half for card in deck[::2])
        print high
        return "Possible" if high == half / 2 else "Impossible"
