// says: It wrote the file "output.txt", but the site reads only stdout.
#include <cstdio>
int main() {
    freopen("output.txt", "w", stdout);
    puts("Alice");
}
