# ringside_whole is libringside, the engine behind its installed header, with the files for find_package(Ringside). It
# is static, unless RINGSIDE_DISPATCH makes it shared and adds a copy for each x86-64 level under glibc-hwcaps/, among
# which the loader chooses. On Windows it stays static, and the program has its own way of choosing.

ringside_library(api HOT ONLY ^cpp/ EXCEPT ^cpp/records DEPENDS ringside_engine)
set(hot_parts ringside_engine ringside_api)
if(RINGSIDE_DISPATCH AND NOT SKBUILD)
  list(APPEND hot_parts ringside_training)
endif()

function(add_whole_engine name kind folder)
  list(APPEND ARGN ringside_platform ringside_network)
  list(TRANSFORM ARGN REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
  add_library(${name} ${kind} ${objects})
  target_link_libraries(${name} PRIVATE Threads::Threads)
  if(NOT RINGSIDE_STANDALONE)
    target_link_libraries(${name} PRIVATE fmt::fmt)
  endif()
  set_target_properties(${name} PROPERTIES
    OUTPUT_NAME ringside VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
    LINKER_LANGUAGE CXX LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/${folder})
endfunction()

function(add_tuned_engine level)
  foreach(part IN LISTS hot_parts)
    ringside_recompile(${part} ${level} -march=${level})
  endforeach()
  list(TRANSFORM hot_parts APPEND _${level})
  add_whole_engine(ringside_whole_${level} SHARED glibc-hwcaps/${level} ${hot_parts})
  add_dependencies(ringside_whole ringside_whole_${level})
  install(TARGETS ringside_whole_${level}
    LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/glibc-hwcaps/${level} NAMELINK_SKIP)
endfunction()

if(RINGSIDE_DISPATCH AND NOT WIN32)
  # The portable program calls the tuned library, so no function between them may take or return a Bitboard by
  # value: AVX-512 would pass it in a register.
  add_whole_engine(ringside_whole SHARED "" ${hot_parts})
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    add_tuned_engine(x86-64-v3)
    add_tuned_engine(x86-64-v4)
  endif()
else()
  add_whole_engine(ringside_whole STATIC "" ${hot_parts})
endif()

set_target_properties(ringside_whole PROPERTIES EXPORT_NAME Engine)
target_compile_features(ringside_whole INTERFACE cxx_std_17)
install(TARGETS ringside_whole EXPORT RingsideTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES cpp/ringside.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/ringside)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/ringside RENAME copyright)

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Ringside)
configure_file(${PROJECT_SOURCE_DIR}/packaging/RingsideConfig.cmake.in package/RingsideConfig.cmake @ONLY)
write_basic_package_version_file(package/RingsideConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/package/ DESTINATION ${package_folder})
install(EXPORT RingsideTargets NAMESPACE Ringside:: DESTINATION ${package_folder})
