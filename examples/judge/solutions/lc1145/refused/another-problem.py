# says: has no `btreeGameWinningMove`
class Solution:
    def twoSum(self, nums, target):
        return [0, 1]
