# Ringside::Records is the part of the installed C++ interface that lies above the engine.
set(parts ringside_charset ringside_store ringside_records ringside_review ringside_ugi)
ringside_library(cpp DEPENDS ringside_api ${parts})
# Its header includes the engine's by the name that it has once they are installed side by side.
target_include_directories(ringside_cpp PUBLIC ${PROJECT_SOURCE_DIR}/engine/api)

list(APPEND parts ringside_cpp)
list(TRANSFORM parts REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
add_library(ringside_records_whole STATIC ${objects})
target_include_directories(ringside_records_whole INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/engine/api>)
target_link_libraries(ringside_records_whole PUBLIC ringside_whole PRIVATE $<$<PLATFORM_ID:Darwin>:iconv>)
if(NOT RINGSIDE_STANDALONE)
  target_link_libraries(ringside_records_whole PRIVATE fmt::fmt)
endif()
set_target_properties(ringside_records_whole PROPERTIES OUTPUT_NAME ringside-records EXPORT_NAME Records
  LINKER_LANGUAGE CXX)
install(TARGETS ringside_records_whole EXPORT RingsideTargets)
install(FILES cpp/records.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/ringside)

if(SKBUILD)
  add_subdirectory(python)
endif()
