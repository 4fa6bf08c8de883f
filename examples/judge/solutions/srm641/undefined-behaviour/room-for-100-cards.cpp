// says: index 10
// says: by luck
#include <string>
#include <vector>
using namespace std;

struct {
    int pos[101], spare[200];
} cards;

class ShufflingCardsDiv2 {
public:
    string shuffle(vector<int> permutation) {
        int half = permutation.size() / 2, low = 0;
        for (int at = 0; at < 2 * half; at += 2) low += permutation[at] <= half;
        for (int at = 0; at < 2 * half; at++) cards.pos[permutation[at]] = at; // fails here
        return low == (half + 1) / 2 ? "Possible" : "Impossible";
    }
};
