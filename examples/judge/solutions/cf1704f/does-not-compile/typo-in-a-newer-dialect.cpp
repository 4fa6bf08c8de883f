// never says: concept
#include <bits/stdc++.h>
template <class T> concept Row = requires(T row) { row.size(); };
int main() {
    int t;
    std::cin >> t;
    return tt; // fails here
}
