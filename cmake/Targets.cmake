# A target is a folder, compiled as one unit: the compiler's time goes on the libraries' headers, not on our lines, and
# the hot path can then inline across files. So no two files of a target may use one private name.

option(CMAKE_UNITY_BUILD "Compile each target as one unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(RINGSIDE_LIGHT_OPTIMISATION -O1 CACHE STRING "The flag for code that is not hot, in a release build")

# ringside_library(<name> [HOT] [ONLY <regex>] [EXCEPT <regex>] [DEPENDS <target>...])
# makes ringside_<name> from the sources under the current folder, whose paths from there the patterns match. Only HOT
# code gets full optimisation: the rest waits on pipes and files.
function(ringside_library name)
  cmake_parse_arguments(ARG "HOT" "ONLY;EXCEPT" "DEPENDS" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  if(ARG_ONLY)
    list(FILTER sources INCLUDE REGEX "${ARG_ONLY}")
  endif()
  if(ARG_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "${ARG_EXCEPT}")
  endif()
  list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
  set(target ringside_${name})
  add_library(${target} STATIC ${sources})
  set_property(GLOBAL APPEND PROPERTY RINGSIDE_LIBRARIES ${target})
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(${target} PUBLIC ${ARG_DEPENDS})
  if(ARG_HOT)
    ringside_optimise_fully(${target})
    return()
  endif()
  ringside_optimise_lightly(${target})
  if(TARGET ringside_headers)
    target_link_libraries(${target} PUBLIC nlohmann_json::nlohmann_json)
    target_precompile_headers(${target} REUSE_FROM ringside_headers)
  endif()
endfunction()

# The libraries that are made after this call share one precompiled header.
set(RINGSIDE_COMMON_HEADERS <algorithm> <chrono> <filesystem> <fstream> <functional> <iostream> <map> <mutex>
  <optional> <set> <span> <sstream> <thread> <variant> <fmt/format.h> <fmt/ranges.h> <nlohmann/json.hpp>)
function(ringside_precompile_common_headers)
  file(CONFIGURE OUTPUT headers.cpp CONTENT "")
  add_library(ringside_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/headers.cpp)
  ringside_optimise_lightly(ringside_headers)
  target_link_libraries(ringside_headers PRIVATE ringside_platform nlohmann_json::nlohmann_json)
  target_precompile_headers(ringside_headers PRIVATE ${RINGSIDE_COMMON_HEADERS})
endfunction()

function(ringside_optimise_fully target)
  if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    return()
  endif()
  # Where a bitboard is several vectors, the board's functions look too big to inline.
  target_compile_options(${target} PRIVATE --param=max-inline-insns-single=600
    --param=large-stack-frame=16384 --param=inline-unit-growth=300 --param=large-function-growth=400)
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 12)
    # Otherwise a board is copied 16 bytes at a time, and a wider load that follows has to wait for the stores.
    target_compile_options(${target} PRIVATE -mmove-max=512 -mstore-max=512)
  endif()
endfunction()

function(ringside_optimise_lightly target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${RINGSIDE_LIGHT_OPTIMISATION}>)
endfunction()

# The linker keeps the first copy that it meets of an inline function. So the engine goes first, or its searches could
# call a lightly optimised copy of one of the board's. A shared engine goes first so that none of the static one is used.
function(ringside_link_engine_first target)
  if(RINGSIDE_DISPATCH AND NOT WIN32)
    target_link_libraries(${target} PRIVATE ringside_whole)
  else()
    target_link_options(${target} PRIVATE $<TARGET_OBJECTS:ringside_engine>)
  endif()
endfunction()

# Gives a target the flags that follow, in place of the build's instruction set.
function(ringside_set_arch target)
  get_property(options TARGET ${target} PROPERTY COMPILE_OPTIONS)
  list(FILTER options EXCLUDE REGEX "^-march=")
  set_property(TARGET ${target} PROPERTY COMPILE_OPTIONS ${options} ${ARGN})
endfunction()

# Makes <target>_<suffix>: the objects of a target again, for the instruction set whose flags follow.
function(ringside_recompile target suffix)
  set(copy ${target}_${suffix})
  add_library(${copy} OBJECT EXCLUDE_FROM_ALL)
  foreach(property SOURCES COMPILE_OPTIONS COMPILE_DEFINITIONS)
    get_property(value TARGET ${target} PROPERTY ${property})
    set_property(TARGET ${copy} PROPERTY ${property} ${value})
  endforeach()
  ringside_set_arch(${copy} ${ARGN})
  target_link_libraries(${copy} PUBLIC ringside_platform)
endfunction()
