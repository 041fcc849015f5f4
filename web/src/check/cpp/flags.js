// How clang is called. The site's build precompiles the headers with the same flags, as clang requires.

export const COMPILE_FLAGS = [
  "-std=gnu++23",
  "-O1",
  "-DONLINE_JUDGE",
  // This C++ library was built without exceptions.
  "-fno-exceptions",
  // An endless loop is to run out of time, and not be optimised away.
  "-fno-finite-loops",
  // A bad index or undefined behaviour traps. Each trap stays apart, with its line and reason in the debug information.
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
  "-fsanitize=undefined,local-bounds",
  // These are slow to compile, or are left out by GCC's sanitizer, which the program most often has.
  "-fno-sanitize=alignment,pointer-overflow,function,float-cast-overflow",
  "-fsanitize-trap=all",
  "-fno-sanitize-merge",
  "-gline-tables-only",
];

const STACK_BYTES = 64 * 2 ** 20;
const MEMORY_BYTES = 2 ** 30;

export const LINK_FLAGS = [
  // The program has no `main`: it is started once, and then called for each grid.
  "-mexec-model=reactor",
  // With the stack first in memory, its overflow traps and overwrites nothing.
  `-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--max-memory=${MEMORY_BYTES}`,
  "-Wl,--export=__stack_pointer",
];
