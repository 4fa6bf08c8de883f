import no_such_module  # fails here
class ShufflingCardsDiv2:
    def shuffle(self, permutation):
        return "Possible"
