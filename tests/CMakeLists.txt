find_package(GTest REQUIRED)
include(GoogleTest)

set(RINGSIDE_TEST_FOLDERS "[a-z]+" CACHE STRING "A pattern for the folders of tests to build, such as match|records")

# One program holds the tests, with a unit for each folder here. They are not optimised, since they take far longer
# to compile than to run.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(FILTER sources INCLUDE REGEX "^(helpers|${RINGSIDE_TEST_FOLDERS})/")
list(FILTER sources EXCLUDE REGEX ^programs/)
if(WIN32)
  list(FILTER sources EXCLUDE REGEX /posix/)
else()
  list(FILTER sources EXCLUDE REGEX /windows/)
endif()
add_executable(ringside_tests ${sources})
set_target_properties(ringside_tests PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS sources)
  string(REGEX MATCH "^[a-z]+" folder ${source})
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
endforeach()
target_compile_options(ringside_tests PRIVATE -O0)
target_compile_definitions(ringside_tests PRIVATE RINGSIDE_SOURCE="${PROJECT_SOURCE_DIR}")
target_precompile_headers(ringside_tests PRIVATE ${RINGSIDE_COMMON_HEADERS} <gmock/gmock.h>)
ringside_link_engine_first(ringside_tests)
target_link_libraries(ringside_tests PRIVATE ringside_server ringside_training ringside_cpp GTest::gmock GTest::gtest_main)
gtest_discover_tests(ringside_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)

foreach(name child mock_engine)
  add_executable(${name} programs/${name}.cpp)
  ringside_optimise_lightly(${name})
  target_precompile_headers(${name} REUSE_FROM ringside_headers)
  target_link_libraries(${name} PRIVATE ringside_process ringside_engine)
endforeach()
add_dependencies(ringside_tests ringside child mock_engine)

foreach(version 1 2 3 4)
  file(ARCHIVE_EXTRACT INPUT ${CMAKE_CURRENT_SOURCE_DIR}/samples/networks-${version}.tar.xz
    DESTINATION ${CMAKE_CURRENT_BINARY_DIR})
endforeach()

if(RINGSIDE_FUZZ)
  ringside_library(fuzz_targets ONLY ^fuzz/targets/ DEPENDS ringside_server ringside_training)
  add_executable(fuzzer programs/fuzzer.cpp)
  target_link_libraries(fuzzer PRIVATE ringside_fuzz_targets)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()

if(RINGSIDE_SANITIZE OR WIN32)
  return()
endif()

add_test(NAME Layers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers.sh)
if(NOT RINGSIDE_DISPATCH)
  add_test(NAME Library.StartsNoProcess COMMAND
    ${CMAKE_CURRENT_SOURCE_DIR}/platform/no-process-code.sh $<TARGET_FILE:ringside_whole> $<TARGET_FILE:ringside_process>)
endif()

# The engine, built for each instruction set, must give what this build's own gives. The arguments after `level` are
# the processor flags that it needs.
add_executable(signature programs/signature.cpp)
target_link_libraries(signature PRIVATE ringside_engine)
function(add_path arch level)
  ringside_arch_flags(${arch} flags)
  ringside_recompile(ringside_engine ${arch} ${flags} ${level})
  add_executable(signature_${arch} programs/signature.cpp)
  ringside_set_arch(signature_${arch} ${flags} -O1)
  target_link_libraries(signature_${arch} PRIVATE ringside_engine_${arch} ringside_network)
  add_test(NAME Paths.${arch} COMMAND
    ${CMAKE_CURRENT_SOURCE_DIR}/engine/same-output.sh $<TARGET_FILE:signature> $<TARGET_FILE:signature_${arch}> ${ARGN})
  set_tests_properties(Paths.${arch} PROPERTIES SKIP_RETURN_CODE 77)
endfunction()

add_path(portable -O1)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  # No processor has both AVX-512 and XOP.
  add_executable(too_new programs/child.cpp ${PROJECT_SOURCE_DIR}/platform/start/check_processor.cpp)
  target_compile_options(too_new PRIVATE -march=x86-64-v4 -mxop)
  target_link_libraries(too_new PRIVATE ringside_process)
  add_test(NAME Processor.AnOlderOneIsToldOf COMMAND too_new)
  set_tests_properties(Processor.AnOlderOneIsToldOf PROPERTIES PASS_REGULAR_EXPRESSION "tuned for a processor with")

  add_path(avx512 -O1 avx512bw avx512vl)
  # The guard counts this one's instructions.
  add_path(avx2 -O3 avx2 bmi2)
  add_executable(workload ${PROJECT_SOURCE_DIR}/bench/micro/workload.cpp)
  ringside_set_arch(workload -march=x86-64-v3)
  # Valgrind has no AVX-512, so nothing in it may be built for this machine.
  ringside_recompile(ringside_platform avx2 -march=x86-64-v3)
  target_link_libraries(workload PRIVATE ringside_engine_avx2 ringside_platform_avx2 ringside_network)
endif()
