# Language level, warnings, instruction set and sanitisers, for every target.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()
# With no absolute path in an object file, two checkouts share the cache.
add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)

# Fused multiply-adds would make floating-point results, and so searches, differ between processors.
add_compile_options(-Wall -Wextra -Wshadow -Wno-psabi -Wno-missing-field-initializers -ffp-contract=off)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 reports these inside its own std::string and AVX-512 headers (its bugs 105329 and 105593).
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized -Wno-uninitialized)
endif()
if(RINGSIDE_WERROR)
  add_compile_options(-Werror)
endif()

if(RINGSIDE_SANITIZE)
  add_compile_options(-fsanitize=${RINGSIDE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${RINGSIDE_SANITIZE})
  if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    # With their checks, the bitboard operators look too big to inline, and a search runs ten times slower.
    add_compile_options("SHELL:-mllvm -inline-threshold=1000")
  endif()
endif()

if(RINGSIDE_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

if(RINGSIDE_DISPATCH)
  if(NOT RINGSIDE_ARCH STREQUAL "portable")
    message(FATAL_ERROR "RINGSIDE_DISPATCH needs RINGSIDE_ARCH=portable")
  endif()
  # A tuned library must call its own copies of inline functions, not the program's portable ones.
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
  add_compile_options(-fno-semantic-interposition)
  string(APPEND CMAKE_SHARED_LINKER_FLAGS " -Wl,-Bsymbolic")
endif()

# Sets `result` to the compiler flags for the instruction set `arch`.
function(ringside_arch_flags arch result)
  if(arch STREQUAL "native")
    set(${result} -march=native PARENT_SCOPE)
  elseif(arch STREQUAL "avx512")
    set(${result} -march=x86-64-v4 PARENT_SCOPE)
  elseif(arch STREQUAL "avx2")
    set(${result} -march=x86-64-v3 PARENT_SCOPE)
  elseif(arch STREQUAL "portable")
    set(${result} "" PARENT_SCOPE)
  else()
    message(FATAL_ERROR "RINGSIDE_ARCH is '${arch}'; use native, avx512, avx2 or portable")
  endif()
endfunction()

ringside_arch_flags(${RINGSIDE_ARCH} arch_flags)
add_compile_options(${arch_flags})
