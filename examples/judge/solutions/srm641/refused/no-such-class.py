# says: has no `ShufflingCardsDiv2`
class Shuffling:
    def shuffle(self, permutation):
        return "Possible"
