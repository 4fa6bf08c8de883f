// A stand-in for TopCoder's driver. It follows the submission, and reads one deck a line.
#include <iostream>
#include <sstream>

int main() {
    for (std::string line; std::getline(std::cin, line);) {
        std::istringstream deck(line);
        std::vector<int> cards;
        char brace_or_comma;
        for (int card; deck >> brace_or_comma >> card;) cards.push_back(card);
        std::cout << ShufflingCardsDiv2().shuffle(cards) << '\n';
    }
}
