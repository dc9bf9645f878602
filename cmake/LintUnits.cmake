# Joins sources for clang-tidy, as the build joins a target's: cmake -Dprefix=PATH -Dsources=A;B -P LintUnits.cmake
# writes PATH-1.cpp, PATH-2.cpp and so on.
cmake_minimum_required(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/Unity.cmake)

ringside_group_sources(groups ${sources})
foreach(source group IN ZIP_LISTS sources groups)
  file(APPEND ${prefix}-${group}.cpp "#include \"${source}\"  // NOLINT(bugprone-suspicious-include)\n")
endforeach()
