// A stand-in for TopCoder's driver, around the file that SOLUTION names. It answers one deck, so
// that each starts with fresh globals. Most of it comes first, out of reach of the file's macros.
#include <cstdio>
#include <string>
#include <vector>

typedef std::vector<int> StandInDeck;
typedef std::string StandInVerdict;
StandInVerdict stand_in_shuffle(StandInDeck& stand_in_deck);

int main() {
    StandInDeck deck;
    for (int card; std::scanf("%*c%d", &card) == 1;) deck.push_back(card);
    std::printf("\n@verdict %s\n", stand_in_shuffle(deck).c_str());
}

// Editor plugins leave a main in the file.
#define main stand_in_unused_main
#include SOLUTION

StandInVerdict stand_in_shuffle(StandInDeck& stand_in_deck) {
    // Not on the stack, since a class may hold large tables.
    static ShufflingCardsDiv2 stand_in_solution;
    return stand_in_solution.shuffle(stand_in_deck);
}
