// says: has no `main`
// There is no int main().
int g[87];
