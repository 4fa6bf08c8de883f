// A program needs a `main`, though the drivers end before it. A solution's own replaces this one.
#ifdef _WIN32
// MinGW's library has a `main` to fall back on, which calls this.
extern "C" int __stdcall WinMain(void *, void *, char *, int) { return 1; }
#else
__attribute__((weak)) int main() { return 1; }
#endif
