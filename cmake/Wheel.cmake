# What differs when pip runs the build: its defaults, and plain words for a user of Python who lacks a tool.

if(MSVC OR CMAKE_CXX_SIMULATE_ID STREQUAL "MSVC")
  message(FATAL_ERROR "Ringside's vector code needs GCC or Clang, and cannot be built with Visual Studio. "
                      "Put MinGW-w64's g++ on PATH, as MSYS2 or WinLibs provide it, and set CXX=g++.")
endif()
if((CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 11) OR
   (CMAKE_CXX_COMPILER_ID MATCHES "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 14))
  message(FATAL_ERROR "Ringside needs GCC 11, Clang 14 or later, but ${CMAKE_CXX_COMPILER} is version "
                      "${CMAKE_CXX_COMPILER_VERSION}. Set CXX to a newer compiler.")
endif()

set(RINGSIDE_PYTHON ON)
set(RINGSIDE_STANDALONE ON CACHE BOOL "")
# pip keeps the wheels that it builds, and environments move between machines, so a wheel suits any processor.
set(RINGSIDE_ARCH portable CACHE STRING "")
if(RINGSIDE_ARCH STREQUAL "portable" AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND
   CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  set(RINGSIDE_DISPATCH ON CACHE BOOL "")
endif()

find_path(BOOST_HEADERS boost/version.hpp)
find_package(fmt QUIET)
find_package(nlohmann_json QUIET)
if(NOT BOOST_HEADERS OR NOT fmt_FOUND OR NOT nlohmann_json_FOUND)
  message(FATAL_ERROR "Building Ringside needs Boost, fmt and nlohmann-json. Install them and try again:\n"
    "  apt install libboost-program-options-dev libfmt-dev nlohmann-json3-dev\n"
    "  brew install boost fmt nlohmann-json")
endif()
