// Calls a C++ solution for interpreter.js. precompiled.hpp comes before this.

// long.js gives the solution's `long` the 64 bits that it has on the judge.
#undef LONG_MIN
#undef LONG_MAX
#define LONG_MIN LLONG_MIN
#define LONG_MAX LLONG_MAX
#define labs llabs

#define main lowwater_unused_main
#include "solution.cpp"

lowwater::Answer lowwater::call(lowwater::Grid& lowwater_grid) { return lowwater::answer<Solution>(lowwater_grid); }
