# Each folder with a job is one target, built from the sources in it.

set(RINGSIDE_LIGHT_OPTIMISATION -O1 CACHE STRING "The flag for code that is not hot, in a release build")

# ringside_library(<name> [HOT] [FOLDER <folder>...] [SOURCES <file>...] [EXCLUDE <file name>]
#                  [DEPENDS <target>...])
# makes ringside_<name> from the folder <name> under the current one, or from what is named. Only HOT code gets full
# optimisation: the rest waits on pipes and files, and compiles in half the time without it.
function(ringside_library path)
  cmake_parse_arguments(ARG "HOT" "EXCLUDE" "FOLDER;SOURCES;DEPENDS" ${ARGN})
  get_filename_component(name ${path} NAME)
  if(NOT ARG_FOLDER AND NOT ARG_SOURCES)
    set(ARG_FOLDER ${path})
  endif()
  list(TRANSFORM ARG_FOLDER APPEND /*.cpp OUTPUT_VARIABLE patterns)
  set(sources "")
  if(patterns)
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  endif()
  if(ARG_EXCLUDE)
    list(FILTER sources EXCLUDE REGEX /${ARG_EXCLUDE}$)
  endif()
  add_library(ringside_${name} STATIC ${sources} ${ARG_SOURCES})
  set_property(GLOBAL APPEND PROPERTY RINGSIDE_LIBRARIES ringside_${name})
  ringside_join_sources(ringside_${name})
  target_include_directories(ringside_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(ringside_${name} PUBLIC ${ARG_DEPENDS})
  if(ARG_HOT)
    ringside_optimise_fully(ringside_${name})
  else()
    ringside_optimise_lightly(ringside_${name})
  endif()
endfunction()

function(ringside_optimise_fully target)
  if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    return()
  endif()
  # Where a bitboard is several vectors, the board's functions look too big to inline. The linker then picks any
  # copy of them, which may be a lightly optimised one.
  target_compile_options(${target} PRIVATE --param=max-inline-insns-single=600
    --param=large-stack-frame=16384 --param=inline-unit-growth=300 --param=large-function-growth=400)
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 12)
    # Otherwise a board is copied 16 bytes at a time, and a wider load that follows has to wait for the stores.
    target_compile_options(${target} PRIVATE -mmove-max=512 -mstore-max=512)
  endif()
endfunction()

# The linker keeps the first copy that it meets of an inline function. Where the board's functions are not inlined,
# as under sanitisers, the searches would call a program's own copies, which may not be optimised at all.
function(ringside_link_searches_first target)
  if(RINGSIDE_LIGHT_OPTIMISATION STREQUAL "-O0")
    foreach(hot mcts alphabeta solver eval rules)
      target_link_options(${target} PRIVATE $<TARGET_OBJECTS:ringside_${hot}>)
    endforeach()
  endif()
endfunction()

function(ringside_optimise_lightly target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${RINGSIDE_LIGHT_OPTIMISATION}>)
endfunction()
