// input bytes at most: 14
// the samples catch it
#include <string>
#include <vector>
using namespace std;

class ShufflingCardsDiv2 {
public:
    string shuffle(vector<int> permutation) {
        int half = permutation.size() / 2, low = 0;
        for (int at = 0; at < 2 * half; at += 2) low += permutation[at] <= half;
        return low >= (half + 1) / 2 ? "Possible" : "Impossible";
    }
};
