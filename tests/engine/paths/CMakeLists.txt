# The hot path, built for each instruction set, must give what this build's own libraries give.
add_executable(signature signature.cpp)
target_link_libraries(signature PRIVATE ringside_alphabeta)

get_directory_property(options COMPILE_OPTIONS)
list(FILTER options EXCLUDE REGEX "^-march=")
set_directory_properties(PROPERTIES COMPILE_OPTIONS "${options}")

set(engine ${PROJECT_SOURCE_DIR}/engine)
file(GLOB hot_sources CONFIGURE_DEPENDS
  ${engine}/rules/*.cpp ${engine}/eval/*.cpp ${engine}/solver/*.cpp ${engine}/search/*.cpp
  ${engine}/search/alphabeta/*.cpp)

# The arguments after `arch` are the processor flags that it needs.
function(add_path arch)
  ringside_arch_flags(${arch} flags)
  add_executable(signature_${arch} signature.cpp ${hot_sources})
  ringside_join_sources(signature_${arch})
  ringside_embed(signature_${arch} ringside_network ${engine}/eval/default.net)
  target_include_directories(signature_${arch} PRIVATE ${PROJECT_SOURCE_DIR})
  target_compile_options(signature_${arch} PRIVATE ${flags} -O1)
  target_link_libraries(signature_${arch} PRIVATE ringside_support)
  add_test(NAME Paths.${arch} COMMAND
    ${CMAKE_CURRENT_SOURCE_DIR}/compare.sh $<TARGET_FILE:signature> $<TARGET_FILE:signature_${arch}> ${ARGN})
  set_tests_properties(Paths.${arch} PROPERTIES SKIP_RETURN_CODE 77)
endfunction()

add_path(portable)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  add_path(avx2 avx2 bmi2)
  add_path(avx512 avx512bw avx512vl)
endif()
