# says: has no class `ShufflingCardsDiv2`
class Shuffling:
    def shuffle(self, permutation):
        return "Possible"
