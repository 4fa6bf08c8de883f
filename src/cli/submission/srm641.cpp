#include <string>
#include <vector>

class ShufflingCardsDiv2 {
public:
    std::string shuffle(std::vector<int> permutation) {
        const int half = static_cast<int>(permutation.size()) / 2;
        int low_cards_found = 0;
        for (int position = 0; position < 2 * half; position += 2) {
            if (permutation[position] <= half) low_cards_found++;
        }
        return low_cards_found == (half + 1) / 2 ? "Possible" : "Impossible";
    }
};
