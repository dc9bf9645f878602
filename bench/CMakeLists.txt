# Measuring speed and strength.
ringside_library(statistics)
ringside_library(match DEPENDS
  ringside_statistics ringside_ugi ringside_col333 ringside_codingame nlohmann_json::nlohmann_json)
ringside_embed(ringside_match ringside_book match/default_book.txt)

add_executable(workload EXCLUDE_FROM_ALL micro/workload.cpp)
target_link_libraries(workload PRIVATE ringside_alphabeta)

if(RINGSIDE_BENCHMARKS)
  find_package(benchmark REQUIRED)
  add_executable(hot_path micro/hot_path.cpp)
  target_link_libraries(hot_path PRIVATE ringside_engine benchmark::benchmark)
  add_executable(runner_cost runner_cost/runner_cost.cpp)
  target_link_libraries(runner_cost PRIVATE ringside_match benchmark::benchmark)
  target_compile_definitions(runner_cost PRIVATE RINGSIDE_PROGRAM="$<TARGET_FILE:ringside>")
  add_dependencies(runner_cost ringside)
  add_executable(records_benchmark records/records_benchmark.cpp)
  target_link_libraries(records_benchmark PRIVATE ringside_records benchmark::benchmark_main)
endif()
