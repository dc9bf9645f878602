# ringside_whole is libringside: all the targets of engine/ as one library. It is static, unless RINGSIDE_DISPATCH
# makes it shared and adds a copy for each x86-64 level under glibc-hwcaps/, among which the loader chooses. On
# Windows it stays static, and the program has its own way of choosing.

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

# Sets `result` to copies of the targets that follow, compiled for an x86-64 level.
function(add_tuned_parts level result)
  foreach(part IN LISTS ARGN)
    add_library(${part}_${level} OBJECT)
    foreach(property SOURCES UNITY_BUILD_MODE COMPILE_OPTIONS COMPILE_DEFINITIONS)
      get_property(value TARGET ${part} PROPERTY ${property})
      if(WIN32 AND property STREQUAL "SOURCES")
        # There the copies are in one file, and share what is embedded.
        list(FILTER value EXCLUDE REGEX "/ringside_[a-z_]*\\.cpp$")
      endif()
      set_property(TARGET ${part}_${level} PROPERTY ${property} ${value})
    endforeach()
    target_compile_options(${part}_${level} PRIVATE -march=${level})
    target_link_libraries(${part}_${level} PRIVATE ringside_support)
  endforeach()
  list(TRANSFORM ARGN APPEND _${level} OUTPUT_VARIABLE copies)
  set(${result} ${copies} PARENT_SCOPE)
endfunction()

function(add_tuned_engine level)
  add_tuned_parts(${level} parts ${parts})
  add_whole_engine(ringside_whole_${level} SHARED glibc-hwcaps/${level} ${parts})
  add_dependencies(ringside_whole ringside_whole_${level})
  install(TARGETS ringside_whole_${level}
    LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/glibc-hwcaps/${level} NAMELINK_SKIP)
endfunction()

if(NOT RINGSIDE_DISPATCH)
  add_whole_engine(ringside_whole STATIC "" ${parts})
elseif(WIN32)
  add_whole_engine(ringside_whole STATIC "" ${parts})
  list(REMOVE_ITEM parts ringside_platform ringside_api)
  add_tuned_parts(x86-64-v3 tuned_parts ${parts})
  set_property(GLOBAL PROPERTY RINGSIDE_TUNED_PARTS ${tuned_parts})
else()
  # The portable program calls the tuned library, so no function between them may take or return a Bitboard by
  # value: AVX-512 would pass it in a register.
  add_whole_engine(ringside_whole SHARED "" ${parts})
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    add_tuned_engine(x86-64-v3)
    add_tuned_engine(x86-64-v4)
  endif()
endif()
