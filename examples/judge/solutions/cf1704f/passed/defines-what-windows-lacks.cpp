// Right on the site, which skips both headers and has no function of that name.
#include <bits/stdc++.h>
#ifndef ONLINE_JUDGE
#include <sys/resource.h>
#include "mine.h"
#endif

inline int getchar_unlocked() { return getchar(); }

int g[87];
char s[500001];

int grundy(int n) { return g[n < 53 ? n : 53 + (n - 53) % 34]; }

int main() {
    for (int n = 2; n < 87; n++) {
        unsigned seen = 0;
        for (int i = 0; i <= n - 2; i++) seen |= 1u << (g[i] ^ g[n - 2 - i]);
        g[n] = __builtin_ctz(~seen);
    }
    ungetc(getchar_unlocked(), stdin);
    int t, n;
    scanf("%d", &t);
    while (t--) {
        scanf("%d %s", &n, s);
        int lead = 0, sum = 0, run = 0;
        for (int i = 0; i < n; i++) {
            lead += s[i] == 'R' ? 1 : -1;
            if (i > 0 && s[i] == s[i - 1]) sum ^= grundy(run), run = 0;
            run++;
        }
        puts(lead > 0 || (lead == 0 && sum != grundy(run)) ? "Alice" : "Bob");
    }
}
