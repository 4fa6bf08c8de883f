// says: The time adds up
// never says: got:
// It builds its table again for each case. Any one case is quick.
#include <bits/stdc++.h>
using namespace std;
#define int long long
const int N = 500'005;
int g[1005]; char s[N];
signed main() {
#ifndef ONLINE_JUDGE
    freopen("in.txt", "r", stdin);
#endif
    int t; scanf("%lld", &t);
    while (t--) {
        for (int n = 2; n <= 1000; n++) { set<int> v; for (int i = 0; i <= n - 2; i++) v.insert(g[i] ^ g[n-2-i]); g[n] = 0; while (v.count(g[n])) g[n]++; }
        int n; scanf("%lld%s", &n, s + 1);
        int d = 0, x = 0, run = 0;
        for (int i = 1; i <= n; i++) { d += s[i] == 'R' ? 1 : -1; run++; if (i == n || s[i] == s[i+1]) { x ^= g[run <= 1000 ? run : 102 + run % 34]; run = 0; } }
        puts(d > 0 || (d == 0 && x) ? "Alice" : "Bob");
    }
}
