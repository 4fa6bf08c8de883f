// says: needs Unix for `sys/resource.h` on line 2
#include <sys/resource.h>

int main() {}
