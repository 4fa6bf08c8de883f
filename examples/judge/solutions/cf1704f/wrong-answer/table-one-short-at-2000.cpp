#include <cstdio>
char s[500005];
int g[500005];
int value(int n) { return g[n <= 2000 ? n : 102 + n % 34]; }
int main() {
    for (int n = 2; n < 2000; n++) {
        bool seen[64] = {};
        for (int i = 0; i <= n - 2; i++) seen[g[i] ^ g[n - 2 - i]] = true;
        while (seen[g[n]]) g[n]++;
    }
    int t, n, sum = 0;
    scanf("%d", &t);
    while (t--) {
        scanf("%d %s", &n, s);
        int lead = 0;
        int run = 0;
        sum = 0;
        for (int i = 0; i < n; i++) {
            lead += s[i] == 'R' ? 1 : -1;
            run++;
            if (i == n - 1 || s[i] == s[i + 1]) sum ^= value(run), run = 0;
        }
        puts((lead != 0 ? lead > 0 : sum != 0) ? "Alice" : "Bob");
    }
}
