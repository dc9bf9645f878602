file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(ringside_cli OBJECT ${sources})
ringside_join_sources(ringside_cli)
ringside_optimise_lightly(ringside_cli)

add_executable(ringside)
ringside_link_searches_first(ringside)
set_target_properties(ringside PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(RINGSIDE_DISPATCH AND WIN32)
  include(${PROJECT_SOURCE_DIR}/cmake/windows/Dispatch.cmake)
elseif(RINGSIDE_DISPATCH)
  # It comes first, so the linker takes nothing from the engine's static libraries further on.
  target_link_libraries(ringside PRIVATE ringside_whole)
endif()
target_link_libraries(ringside PRIVATE ringside_cli)
target_link_libraries(ringside_cli PUBLIC
  Boost::program_options
  ringside_match
  ringside_records
  ringside_review
  ringside_training
  ringside_ugi
  ringside_server
)
