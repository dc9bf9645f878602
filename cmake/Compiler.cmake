# Language level, warnings, instruction set and sanitisers, for every target.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
  # The sloppiness is what ccache needs in order to take precompiled headers.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
    CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    add_compile_options(-fpch-preprocess)
  else()
    add_compile_options("SHELL:-Xclang -fno-pch-timestamp")
  endif()
endif()
# With no absolute path in an object file, two checkouts share the cache.
add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)

# Fused multiply-adds would make floating-point results, and so searches, differ between processors.
add_compile_options(-Wall -Wextra -Wshadow -Wno-psabi -Wno-missing-field-initializers -ffp-contract=off)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 reports these inside its own std::string and AVX-512 headers (its bugs 105329 and 105593).
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized -Wno-uninitialized)
endif()
# Every build by the two compilers that CI uses has the same flags, so the tests' build reuses the program's. Other
# versions of GCC have other false alarms, which should not keep anyone from running the tests.
if("${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}" MATCHES "^(GNU 12|Clang 14)" AND NOT SKBUILD)
  set(is_usual_compiler ON)
endif()
option(RINGSIDE_WERROR "Treat compiler warnings as errors" ${is_usual_compiler})
if(RINGSIDE_WERROR AND (CMAKE_CXX_COMPILER_ID STREQUAL "Clang" OR CMAKE_CXX_COMPILER_VERSION MATCHES "^12"))
  add_compile_options(-Werror)
endif()

if(WIN32)
  add_compile_definitions(_WIN32_WINNT=0x0A00 NOMINMAX WIN32_LEAN_AND_MEAN)
  # GCC spills wide vectors to a stack that it cannot align there (its bug 54412).
  add_compile_options(-Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
  # It also trusts an inline function to spare the registers that its own copy does, though the linker may keep another.
  add_compile_options(-fno-ipa-ra)
  # No DLL but the system's, and as much stack as on Linux.
  add_link_options(-static -Wl,--stack,8388608)
else()
  # Before version 20, libc++ keeps std::stop_token behind this flag.
  include(CheckCXXSymbolExists)
  check_cxx_symbol_exists(_LIBCPP_VERSION version RINGSIDE_HAS_LIBCXX)
  if(RINGSIDE_HAS_LIBCXX AND NOT EMSCRIPTEN)
    add_compile_options(-fexperimental-library)
    add_link_options(-fexperimental-library)
    # Before 1.81, Boost does not know that it has dropped std::unary_function and std::result_of.
    add_compile_definitions(_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION _LIBCPP_DISABLE_DEPRECATION_WARNINGS
      BOOST_ASIO_HAS_STD_INVOKE_RESULT)
  endif()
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
endif()
if(RINGSIDE_DISPATCH AND NOT WIN32)
  # A tuned library must call its own copies of inline functions, not the program's portable ones.
  set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
  string(APPEND CMAKE_SHARED_LINKER_FLAGS " -Wl,-Bsymbolic")
endif()

if(NOT WIN32 AND NOT EMSCRIPTEN)
  # As a flag, so that programs and libraries share a precompiled header, and the Python module shares their objects.
  add_compile_options(-fPIC)
  if(NOT APPLE)
    # Otherwise no function that a library exports could be inlined.
    add_compile_options(-fno-semantic-interposition)
  endif()
endif()

# Sets `result` to the compiler flags for the instruction set `arch`.
function(ringside_arch_flags arch result)
  if(arch STREQUAL "native" AND CMAKE_SYSTEM_PROCESSOR MATCHES "arm64|aarch64")
    # Every such processor has NEON, and not every compiler there takes -march=native.
    set(${result} "" PARENT_SCOPE)
  elseif(arch STREQUAL "native")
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
