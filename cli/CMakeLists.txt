ringside_library(cli DEPENDS ringside_server ringside_training Boost::program_options)

add_executable(ringside ${PROJECT_SOURCE_DIR}/platform/start/check_processor.cpp)
set_target_properties(ringside PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
ringside_link_engine_first(ringside)
target_link_libraries(ringside PRIVATE ringside_cli)
if(RINGSIDE_DISPATCH AND WIN32)
  include(${PROJECT_SOURCE_DIR}/cmake/windows/Dispatch.cmake)
endif()
