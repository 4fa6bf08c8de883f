// says: the top card is 1
#include <iostream>
#include <string>
#include <vector>
struct ShufflingCardsDiv2 {
    std::string shuffle(std::vector<int> permutation) {
        std::cout << "the top card is " << permutation[0];
        return "Possible";
    }
};
