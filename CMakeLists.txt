cmake_minimum_required(VERSION 3.22)
project(Ringside VERSION 0.1.0 DESCRIPTION "An engine for the board game YINSH" LANGUAGES CXX)

option(RINGSIDE_TESTS "Build the tests" OFF)
option(RINGSIDE_BENCHMARKS "Build the micro-benchmarks" OFF)
option(RINGSIDE_WERROR "Treat compiler warnings as errors" OFF)
option(RINGSIDE_TUNING "Offer the constants of the search as options" OFF)
set(RINGSIDE_ARCH native CACHE STRING "Instruction set: native, avx512, avx2 or portable")
set(RINGSIDE_SANITIZE "" CACHE STRING "Sanitisers, as -fsanitize takes them")

include(cmake/Compiler.cmake)
include(cmake/Embed.cmake)
include(cmake/Targets.cmake)

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Boost 1.74 REQUIRED COMPONENTS program_options filesystem)

add_subdirectory(engine)
add_subdirectory(protocol)
add_subdirectory(bench)
add_subdirectory(cli)

if(RINGSIDE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
