# ringside_whole is libringside: all the targets of engine/ as one library. It is static, unless RINGSIDE_DISPATCH
# makes it shared and adds a copy for each x86-64 level under glibc-hwcaps/, among which the loader chooses.

get_directory_property(parts BUILDSYSTEM_TARGETS)
list(PREPEND parts ringside_platform)

function(add_whole_engine name kind folder)
  list(TRANSFORM ARGN REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
  add_library(${name} ${kind} ${objects})
  target_link_libraries(${name} PRIVATE Threads::Threads)
  if(NOT RINGSIDE_STANDALONE)
    target_link_libraries(${name} PRIVATE fmt::fmt)
  endif()
  set_target_properties(${name} PROPERTIES
    OUTPUT_NAME ringside VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR} LINKER_LANGUAGE CXX
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/${folder})
endfunction()

function(add_tuned_engine level)
  foreach(part IN LISTS parts)
    add_library(${part}_${level} OBJECT)
    foreach(property SOURCES UNITY_BUILD_MODE COMPILE_OPTIONS COMPILE_DEFINITIONS)
      get_property(value TARGET ${part} PROPERTY ${property})
      set_property(TARGET ${part}_${level} PROPERTY ${property} ${value})
    endforeach()
    target_compile_options(${part}_${level} PRIVATE -march=${level})
    target_link_libraries(${part}_${level} PRIVATE ringside_support)
  endforeach()
  list(TRANSFORM parts APPEND _${level})
  add_whole_engine(ringside_whole_${level} SHARED glibc-hwcaps/${level} ${parts})
  add_dependencies(ringside_whole ringside_whole_${level})
  install(TARGETS ringside_whole_${level}
    LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/glibc-hwcaps/${level} NAMELINK_SKIP)
endfunction()

if(NOT RINGSIDE_DISPATCH)
  add_whole_engine(ringside_whole STATIC "" ${parts})
else()
  # The portable program calls the tuned library, so no function between them may take or return a Bitboard by
  # value: AVX-512 would pass it in a register.
  add_whole_engine(ringside_whole SHARED "" ${parts})
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    add_tuned_engine(x86-64-v3)
    add_tuned_engine(x86-64-v4)
  endif()
endif()
