#include <string>
#include <vector>
using namespace std;

class ShufflingCardsDiv2 {
public:
    string shuffle(vector<int> permutation) {
        int half = permutation.size() / 2, low = 0;
        for (int at = 0; at < 2 * half; at += 2) low += permutation[at] <= half;
        return low == (half + 1) / 2 ? "Possible" : "Impossible";
    }
// BEGIN CUT HERE
    void run_test() { AT_HOME; }
// END CUT HERE
};
