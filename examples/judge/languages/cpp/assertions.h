// Comes first in the second build, and makes the standard library check each index.
#define _GLIBCXX_ASSERTIONS 1
// Before GCC 8 only the slower debug mode checks a vector's.
#if !defined(__clang__) && __GNUC__ < 8
#define _GLIBCXX_DEBUG 1
#endif
