// never says: warning
#define TEN(x) x x x x x x x x x x
int no_return() {}
int main() {
    the_first_one = 1; // fails here
    TEN(TEN(TEN(TEN(1 = 2;))))
}
