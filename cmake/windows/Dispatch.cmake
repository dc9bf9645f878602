# ringside.exe holds the program twice, and platform/windows/dispatch chooses a copy when it starts. Only the engine is
# compiled twice. join-avx2.sh links its AVX2 objects with the rest of the program into one object, in which every
# name but main's is private: so no plain code can end up calling an AVX2 copy of an inline function.

get_property(libraries GLOBAL PROPERTY RINGSIDE_LIBRARIES)
get_property(tuned_parts GLOBAL PROPERTY RINGSIDE_TUNED_PARTS)
foreach(part IN LISTS tuned_parts)
  list(APPEND tuned_objects $<TARGET_OBJECTS:${part}>)
  string(REGEX REPLACE "_x86-64-v3$" "" plain_part ${part})
  list(REMOVE_ITEM libraries ${plain_part})
endforeach()
# These call no engine code, so both copies share them.
list(REMOVE_ITEM libraries ringside_platform ringside_process)
list(TRANSFORM libraries REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE archives)

set(join ${CMAKE_CURRENT_LIST_DIR}/join-avx2.sh)
add_custom_command(OUTPUT avx2_copy.obj COMMAND_EXPAND_LISTS VERBATIM
  COMMAND ${CMAKE_COMMAND} -E env LD=${CMAKE_LINKER} NM=${CMAKE_NM} OBJCOPY=${CMAKE_OBJCOPY}
          ${join} avx2_copy.obj $<TARGET_OBJECTS:ringside_cli> ${archives} -- ${tuned_objects}
  DEPENDS ${join} ringside_cli $<TARGET_OBJECTS:ringside_cli> ${libraries} ${tuned_parts} ${tuned_objects})
target_sources(ringside PRIVATE avx2_copy.obj ${PROJECT_SOURCE_DIR}/platform/windows/dispatch/choose_copy.cpp)
target_link_options(ringside PRIVATE -Wl,--wrap=main)
