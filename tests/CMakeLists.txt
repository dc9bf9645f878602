find_package(GTest REQUIRED)
include(GoogleTest)

if(WIN32)
  set(system windows)
else()
  set(system posix)
endif()
ringside_library(helpers FOLDER helpers helpers/${system} DEPENDS ringside_process ringside_rules GTest::gmock GTest::gtest_main)
target_compile_definitions(ringside_helpers PRIVATE RINGSIDE_SOURCE="${PROJECT_SOURCE_DIR}")

# ringside_tests(<folder> <target>...) makes the program <folder>_tests. Tests are not optimised, since they
# take far longer to compile than to run.
function(ringside_tests path)
  get_filename_component(folder ${path} NAME)
  file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${path}/*.cpp)
  add_executable(${folder}_tests ${sources})
  ringside_join_sources(${folder}_tests)
  target_compile_options(${folder}_tests PRIVATE -O0)
  target_link_libraries(${folder}_tests PRIVATE ringside_helpers ${ARGN})
  add_dependencies(${folder}_tests ringside)
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    PROPERTIES TIMEOUT 300 LABELS ${folder})
endfunction()

# The system
add_executable(child platform/child/child.cpp)
target_link_libraries(child PRIVATE ringside_process)
ringside_tests(platform)
add_dependencies(platform_tests child)

# The engine
ringside_tests(engine/rules)
ringside_tests(engine/eval ringside_eval)
ringside_tests(engine/search ringside_engine)
ringside_link_searches_first(search_tests)
ringside_tests(protocol/ugi)
ringside_tests(cli)
ringside_tests(engine/api ringside_records_whole)
add_test(NAME Layers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers.sh)
if(NOT RINGSIDE_DISPATCH)
  add_test(NAME Library.StartsNoProcess COMMAND
    ${CMAKE_CURRENT_SOURCE_DIR}/platform/no-process-code.sh $<TARGET_FILE:ringside_whole> $<TARGET_FILE:ringside_process>)
endif()
if(NOT RINGSIDE_SANITIZE AND NOT WIN32)
  add_subdirectory(engine/paths)
endif()

# Tournaments
add_executable(mock_engine mock/mock_engine.cpp)
target_compile_options(mock_engine PRIVATE -O0)
target_link_libraries(mock_engine PRIVATE ringside_process ringside_rules)
ringside_tests(match ringside_match)
add_dependencies(match_tests mock_engine)

# Training
ringside_tests(engine/training ringside_training)
foreach(version 1 2)
  file(ARCHIVE_EXTRACT INPUT ${CMAKE_CURRENT_SOURCE_DIR}/samples/networks-${version}.tar.xz
    DESTINATION ${CMAKE_CURRENT_BINARY_DIR})
endforeach()

# Other bots, records and reviews
ringside_tests(records ringside_records)
ringside_tests(review ringside_review ringside_store)
ringside_link_searches_first(review_tests)

# The board's server. The page has tests of its own: scripts/test-web.sh.
ringside_tests(gui/requests ringside_requests)
ringside_link_searches_first(requests_tests)
ringside_tests(gui/server ringside_platform Boost::boost)

# Every parser
ringside_library(fuzz/targets DEPENDS ringside_match ringside_training ringside_server)
ringside_tests(fuzz ringside_targets)
if(RINGSIDE_FUZZ)
  add_executable(fuzzer fuzz/fuzzer/fuzzer.cpp)
  target_link_libraries(fuzzer PRIVATE ringside_targets)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
