#include <algorithm>
#include <iostream>
#include <set>
#include <string>
#include <vector>
int main() {
    int t, n;
    std::string s;
    for (std::cin >> t; t--;) {
        std::cin >> n >> s;
        std::vector<int> g(std::min(n, 800) + 1);
        for (int length = 2; length < int(g.size()); length++) {
            std::multiset<int> seen;
            for (int i = 0; i <= length - 2; i++) seen.insert(g[i] ^ g[length - 2 - i]);
            while (seen.count(g[length])) g[length]++;
        }
        int lead = 0, run = 0, sum = 0;
        for (int i = 0; i < n; i++) {
            lead += s[i] == 'R' ? 1 : -1;
            run++;
            if (i == n - 1 || s[i] == s[i + 1]) sum ^= g[run < 136 ? run : 102 + run % 34], run = 0;
        }
        std::cout << ((lead != 0 ? lead : sum) > 0 ? "Alice\n" : "Bob\n");
    }
}
