// Reads decks, and writes the answers to a file. Each deck gets a copy of the process, and
// so fresh globals. Windows cannot copy one, so there a run has one deck.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

#include <iostream>
#include <vector>

const char *stand_in_verdict(std::vector<int> &deck);

static void answer(FILE *answers, std::vector<int> &deck) {
#ifndef _WIN32
    if (const pid_t copy = fork()) {
        int status = 0;
        if (copy < 0 || waitpid(copy, &status, 0) < 0) abort();
        if (WIFSIGNALED(status)) raise(WTERMSIG(status));
        if (status != 0) _exit(WEXITSTATUS(status));
        return;
    }
#endif
    fprintf(answers, "%s%c", stand_in_verdict(deck), '\0');
    fflush(answers);
    _Exit(0);
}

bool stand_in_answer_all() {
    const std::ios_base::Init streams;
    // What the solution prints must not be lost in a crash, or at the end of a copy.
    setvbuf(stdout, nullptr, _IONBF, 0);
    std::cout << std::unitbuf;
    FILE *answers = fopen(getenv("STAND_IN_ANSWERS"), "w");
    std::vector<int> deck;
    char sign = 0;
    for (int card = 0; scanf(" %*[{]") != EOF && scanf("%d%c", &card, &sign) == 2;) {
        deck.push_back(card);
        if (sign == '}') {
            answer(answers, deck);
            deck.clear();
        }
    }
    _Exit(0);
}
