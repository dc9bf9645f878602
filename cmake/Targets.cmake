# Each folder with a job is one target, built from the sources in it.

set(RINGSIDE_LIGHT_OPTIMISATION -O1 CACHE STRING "The flag for code that is not hot, in a release build")

# ringside_library(<name> [HOT] [DEPENDS <target>...]) makes ringside_<name> from the folder <name> under the
# current one. Only HOT code gets full optimisation: the rest waits on pipes and files, and compiles in half
# the time without it.
function(ringside_library folder)
  cmake_parse_arguments(ARG "HOT" "" "DEPENDS" ${ARGN})
  get_filename_component(name ${folder} NAME)
  file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp)
  add_library(ringside_${name} STATIC ${sources})
  target_include_directories(ringside_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(ringside_${name} PUBLIC ${ARG_DEPENDS})
  if(NOT ARG_HOT)
    ringside_optimise_lightly(ringside_${name})
  endif()
endfunction()

function(ringside_optimise_lightly target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${RINGSIDE_LIGHT_OPTIMISATION}>)
endfunction()
