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

# Only the headers of these two are needed. Where the system lacks one, both are downloaded.
find_path(FMT_HEADERS fmt/format.h)
find_path(JSON_HEADERS nlohmann/json.hpp)
if(NOT FMT_HEADERS OR NOT JSON_HEADERS)
  message(STATUS "Downloading fmt and nlohmann-json. With no network, install them instead: "
                 "apt install libfmt-dev nlohmann-json3-dev, or brew install fmt nlohmann-json")
  include(FetchContent)
  # The folder "none" has no CMake file, so their own builds are not added to ours.
  FetchContent_Declare(fmt SOURCE_SUBDIR none URL https://github.com/fmtlib/fmt/archive/12.2.0.tar.gz
    URL_HASH SHA256=8b852bb5aa6e7d8564f9e81394055395dd1d1936d38dfd3a17792a02bebd7af0)
  FetchContent_Declare(json SOURCE_SUBDIR none URL https://github.com/nlohmann/json/archive/v3.12.0.tar.gz
    URL_HASH SHA256=4b92eb0c06d10683f7447ce9406cb97cd4b453be18d7279320f7b2f025c10187)
  FetchContent_MakeAvailable(fmt json)
  set(RINGSIDE_LIBRARY_SOURCES ${PROJECT_BINARY_DIR}/downloaded CACHE PATH "")
  file(COPY ${fmt_SOURCE_DIR}/include/fmt ${json_SOURCE_DIR}/include/nlohmann
    DESTINATION ${RINGSIDE_LIBRARY_SOURCES}/include)
endif()
