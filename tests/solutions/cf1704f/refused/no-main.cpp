// says: has no `main`
// int main() is missing.
int g[87];
