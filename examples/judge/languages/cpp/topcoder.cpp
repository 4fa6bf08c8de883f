// TopCoder's hidden code, around the class. Its own part comes first, out of reach of the
// solution's macros. The loop is in a file apart, whose headers would take names such as `link`.
#include <cstdio>
#include <string>
#include <vector>

typedef std::vector<int> StandInDeck;
typedef std::string StandInVerdict;
StandInVerdict stand_in_shuffle(StandInDeck &stand_in_deck);

bool stand_in_answer_all();

const char *stand_in_verdict(StandInDeck &deck) {
    return (new StandInVerdict(stand_in_shuffle(deck)))->c_str();
}

#include "solution.cpp"

StandInVerdict stand_in_shuffle(StandInDeck &stand_in_deck) {
    // Not on the stack, since a class may hold large tables.
    static ShufflingCardsDiv2 stand_in_solution;
    return stand_in_solution.shuffle(stand_in_deck);
}

// This runs after the solution's own globals are set, and ends before any `main` starts.
const bool stand_in_has_run = stand_in_answer_all();
