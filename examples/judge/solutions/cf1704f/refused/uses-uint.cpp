// `uint` is glibc's, and MinGW has none.
// says: needs Unix for `uint` on line 12
#include <bits/stdc++.h>

int g[87];
char s[500001];

int grundy(int n) { return g[n < 53 ? n : 53 + (n - 53) % 34]; }

int main() {
    for (int n = 2; n < 87; n++) {
        uint seen = 0;
        for (int i = 0; i <= n - 2; i++) seen |= 1u << (g[i] ^ g[n - 2 - i]);
        g[n] = __builtin_ctz(~seen);
    }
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
