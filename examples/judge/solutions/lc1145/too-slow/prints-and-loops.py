# says: before the loop
class Solution:
    def btreeGameWinningMove(self, root, n, x):
        print("before the loop")
        while root:
            pass
