# ringside.exe holds the program twice, and platform/windows/dispatch chooses a copy when it starts. The second copy is
# compiled in a namespace of its own, with AVX2 for the engine.

get_property(libraries GLOBAL PROPERTY RINGSIDE_LIBRARIES)
list(REMOVE_ITEM libraries ringside_api ringside_cpp)
foreach(library IN LISTS libraries)
  if(library MATCHES "^ringside_(engine|training)$")
    ringside_recompile(${library} avx2 -march=x86-64-v3)
    list(APPEND tuned_objects $<TARGET_OBJECTS:${library}_avx2>)
  else()
    ringside_recompile(${library} avx2)
    get_target_property(headers ${library} PRECOMPILE_HEADERS_REUSE_FROM)
    # A precompiled header is no use where `main` is a macro.
    if(headers AND NOT library STREQUAL "ringside_cli")
      target_precompile_headers(${library}_avx2 REUSE_FROM ${headers})
    endif()
    list(APPEND plain_objects $<TARGET_OBJECTS:${library}_avx2>)
  endif()
  target_compile_definitions(${library}_avx2 PRIVATE ringside=ringside_avx2)
  get_property(dependencies TARGET ${library} PROPERTY LINK_LIBRARIES)
  target_link_libraries(${library}_avx2 PRIVATE ${dependencies})
  add_dependencies(ringside ${library}_avx2)
endforeach()
target_compile_definitions(ringside_cli_avx2 PRIVATE main=avx2_main)

target_sources(ringside PRIVATE ${PROJECT_SOURCE_DIR}/platform/windows/dispatch/choose_copy.cpp)
target_link_options(ringside PRIVATE -Wl,--wrap=main)
# The copies share the libraries' inline functions, and the linker keeps the first that it meets. So all that the
# plain copy calls must come before any AVX2 code.
list(TRANSFORM libraries REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE archives)
target_link_libraries(ringside PRIVATE ${plain_objects} -Wl,--start-group ${archives}
  $<TARGET_FILE:Boost::program_options> -lstdc++ -Wl,--end-group ${tuned_objects})
# The C runtime runs both copies' initialisers before the choice is made, so the AVX2 code may have none.
add_custom_command(TARGET ringside POST_BUILD COMMAND_EXPAND_LISTS VERBATIM
  COMMAND sh -c "! \"$0\" --section-headers \"$@\" | grep -F .ctors" ${CMAKE_OBJDUMP} ${tuned_objects})
