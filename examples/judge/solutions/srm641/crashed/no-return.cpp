// says: -Wreturn-type
// says: without returning a value
#include <string>
#include <vector>
using namespace std;

int check(int half) { // fails here
    if (half == 2) throw half;
}

class ShufflingCardsDiv2 {
public:
    string shuffle(vector<int> permutation) {
        int half = permutation.size() / 2, low = 0;
        for (int at = 0; at < 2 * half; at += 2) low += permutation[at] <= half;
        if (low == 0) check(half + 1), __builtin_trap();
        return low == (half + 1) / 2 ? "Possible" : "Impossible";
    }
};
