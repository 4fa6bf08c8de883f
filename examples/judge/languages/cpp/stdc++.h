// The standard headers. They are LeetCode's prelude, and <bits/stdc++.h> for a compiler that has none.
#pragma once
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <exception>
#include <forward_list>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>
#if __cplusplus >= 201703L
#include <any>
#include <charconv>
#include <optional>
#include <string_view>
#include <variant>
#endif
#if __cplusplus >= 202002L
#include <bit>
#include <compare>
#include <concepts>
#include <numbers>
#include <ranges>
#include <span>
#endif

// These take a second to compile, and a solution about trees seldom names them.
#if !STAND_IN_IS_BRIEF
#include <atomic>
#include <chrono>
#include <complex>
#include <condition_variable>
#include <fstream>
#include <mutex>
#include <random>
#include <regex>
#include <thread>
#include <valarray>
#if __cplusplus >= 202002L && __has_include(<format>)
#include <format>
#endif
#endif
