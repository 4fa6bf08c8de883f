// TopCoder's hidden code, around the class. Its own part comes first, out of reach of the
// solution's macros. `main` is in a file apart, whose headers would take names such as `link`.
#include <cstdio>
#include <string>
#include <vector>

typedef std::vector<int> StandInDeck;
typedef std::string StandInVerdict;
StandInVerdict stand_in_shuffle(StandInDeck &stand_in_deck);

const char *stand_in_verdict(StandInDeck &deck) {
    return (new StandInVerdict(stand_in_shuffle(deck)))->c_str();
}

#define main stand_in_unused_main
#include "solution.cpp"

StandInVerdict stand_in_shuffle(StandInDeck &stand_in_deck) {
    // Not on the stack, since a class may hold large tables.
    static ShufflingCardsDiv2 stand_in_solution;
    return stand_in_solution.shuffle(stand_in_deck);
}
