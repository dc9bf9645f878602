# ringside_embed(<name> <symbol> <file> [<symbol> <file>]...) makes the library ringside_<name> of the files' bytes.
# Its users declare each as
#
#   extern "C" const char <symbol>_data[];
#   extern "C" const std::size_t <symbol>_size;
#
# They become string literals. That needs nothing of the assembler or the object format, and compiles many times
# faster than a list of numbers.

if(CMAKE_SCRIPT_MODE_FILE)
  file(WRITE ${source}.part "#include <stddef.h>\n")
  foreach(symbol path IN ZIP_LISTS symbols paths)
    file(APPEND ${source}.part "extern \"C\" const char ${symbol}_data[] = \"\"\n")
    file(SIZE ${path} size)
    # CMake's replacing slows down on long strings.
    set(piece 2048)
    foreach(offset RANGE 0 ${size} ${piece})
      file(READ ${path} digits OFFSET ${offset} LIMIT ${piece} HEX)
      string(REGEX REPLACE ".." "\\\\x\\0" escapes "${digits}")
      file(APPEND ${source}.part "\"${escapes}\"\n")
    endforeach()
    file(APPEND ${source}.part ";\nextern \"C\" const size_t ${symbol}_size = sizeof ${symbol}_data - 1;\n")
  endforeach()
  file(RENAME ${source}.part ${source})
  return()
endif()

function(ringside_embed name)
  set(symbols "")
  set(paths "")
  while(ARGN)
    list(POP_FRONT ARGN symbol file)
    get_filename_component(path ${file} ABSOLUTE)
    list(APPEND symbols ${symbol})
    list(APPEND paths ${path})
  endwhile()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  add_custom_command(OUTPUT ${source} DEPENDS ${paths} ${CMAKE_CURRENT_FUNCTION_LIST_FILE} VERBATIM
    COMMAND ${CMAKE_COMMAND} "-Dsymbols=${symbols}" "-Dpaths=${paths}" -Dsource=${source}
            -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
  add_library(ringside_${name} STATIC ${source})
  set_target_properties(ringside_${name} PROPERTIES UNITY_BUILD OFF)
endfunction()
