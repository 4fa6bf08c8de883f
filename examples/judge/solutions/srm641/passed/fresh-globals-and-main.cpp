// says: (limit 2 s)
#include <cstdio>
#include <string>
#include <vector>
using namespace std;

int low, deck, link, wait;

int main() { return 1; } // must go

class ShufflingCardsDiv2 {
public:
    string shuffle(vector<int> permutation) {
        int half = permutation.size() / 2;
        if (half < 2 || half > 100) throw half;
        printf("Possible %d", half);
        for (int at = 0; at < 2 * half; at += 2) low += permutation[at] <= half;
        return low == (half + 1) / 2 ? "Possible" : "Impossible";
    }
};
