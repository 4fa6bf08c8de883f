# says: cause:    ModuleNotFoundError
from no_such_module import SortedList  # fails here
class Solution:
    def btreeGameWinningMove(self, root, n, x):
        return False
