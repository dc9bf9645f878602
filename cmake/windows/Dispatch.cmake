# ringside.exe holds the program twice, and platform/windows/dispatch chooses a copy when it starts. Only the engine is
# compiled twice. copy-avx2.sh moves its AVX2 objects, and copies of the rest, to a namespace of their own.

get_property(libraries GLOBAL PROPERTY RINGSIDE_LIBRARIES)
get_property(tuned_parts GLOBAL PROPERTY RINGSIDE_TUNED_PARTS)
list(TRANSFORM libraries REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE plain_archives)
foreach(part IN LISTS tuned_parts)
  list(APPEND tuned_objects $<TARGET_OBJECTS:${part}>)
  string(REGEX REPLACE "_x86-64-v3$" "" plain_part ${part})
  list(REMOVE_ITEM libraries ${plain_part})
endforeach()
list(TRANSFORM libraries REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE archives)

set(copy ${CMAKE_CURRENT_LIST_DIR}/copy-avx2.sh)
set(script ${CMAKE_CURRENT_BINARY_DIR}/avx2_copy.ld)
add_custom_command(OUTPUT ${script} COMMAND_EXPAND_LISTS VERBATIM
  COMMAND ${CMAKE_COMMAND} -E env OBJCOPY=${CMAKE_OBJCOPY} ${copy} ${CMAKE_CURRENT_BINARY_DIR}/avx2_copy
          ${tuned_objects} $<TARGET_OBJECTS:ringside_cli> ${archives} > ${script}
  DEPENDS ${copy} ringside_cli $<TARGET_OBJECTS:ringside_cli> ${libraries} ${tuned_parts} ${tuned_objects})
target_sources(ringside PRIVATE ${script} ${PROJECT_SOURCE_DIR}/platform/windows/dispatch/choose_copy.cpp)
set_property(TARGET ringside APPEND PROPERTY LINK_DEPENDS ${script})
target_link_options(ringside PRIVATE -Wl,--wrap=main)
# The copies share the libraries' inline functions, and the linker keeps the first that it meets. So all that the
# plain copy calls must come before any AVX2 code.
target_link_libraries(ringside PRIVATE -Wl,--start-group ${plain_archives} $<TARGET_FILE:Boost::program_options>
  -lstdc++ -Wl,--end-group ${script})
