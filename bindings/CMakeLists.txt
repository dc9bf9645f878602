include(${PROJECT_SOURCE_DIR}/cmake/EngineLibrary.cmake)
if(RINGSIDE_ENGINE_ONLY)
  return()
endif()

# Ringside::Records is the part of the installed C++ interface that lies above the engine.
set(parts ringside_charset ringside_records ringside_report ringside_protocol)
ringside_library(cpp ONLY ^cpp/records DEPENDS ringside_api ${parts})

list(APPEND parts ringside_cpp)
list(TRANSFORM parts REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
add_library(ringside_records_whole STATIC ${objects})
target_link_libraries(ringside_records_whole PUBLIC ringside_whole PRIVATE $<$<PLATFORM_ID:Darwin>:iconv>)
if(NOT RINGSIDE_STANDALONE)
  target_link_libraries(ringside_records_whole PRIVATE fmt::fmt)
endif()
set_target_properties(ringside_records_whole PROPERTIES OUTPUT_NAME ringside-records EXPORT_NAME Records
  LINKER_LANGUAGE CXX)
install(TARGETS ringside_records_whole EXPORT RingsideTargets)
install(FILES cpp/records.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/ringside)

if(RINGSIDE_PYTHON)
  add_subdirectory(python)
endif()
