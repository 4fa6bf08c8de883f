// says: the longest input: failed
// says: passes alone
// never says: carry over
#include <cstdio>
#include <cstdlib>
#include <cstring>

int g[87];
char input[520001], s[500001];

int grundy(int n) { return g[n < 53 ? n : 53 + (n - 53) % 34]; }

int main() {
    for (int n = 2; n < 87; n++) {
        unsigned seen = 0;
        for (int i = 0; i <= n - 2; i++) seen |= 1u << (g[i] ^ g[n - 2 - i]);
        g[n] = __builtin_ctz(~seen);
    }
    fread(input, 1, 520000, stdin);
    int t = atoi(strtok(input, "\n")), n;
    while (t--) {
        strtok(nullptr, "\n");
        const char *row = strtok(nullptr, "\n");
        n = strlen(strcpy(s, row ? row : ""));
        int lead = 0, sum = 0, run = 0;
        for (int i = 0; i < n; i++) {
            lead += s[i] == 'R' ? 1 : -1;
            if (i > 0 && s[i] == s[i - 1]) sum ^= grundy(run), run = 0;
            run++;
        }
        puts(lead > 0 || (lead == 0 && sum != grundy(run)) ? "Alice" : "Bob");
    }
}
