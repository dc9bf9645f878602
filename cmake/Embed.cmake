# ringside_embed(<target> <symbol> <file>) puts a file's bytes in a target, which declares them as
#
#   extern "C" const char <symbol>_data[];
#   extern "C" const std::size_t <symbol>_size;
#
# They become one string literal. That needs nothing of the assembler or the object format, and compiles many times
# faster than a list of numbers.

if(CMAKE_SCRIPT_MODE_FILE)
  file(WRITE ${source}.part "#include <stddef.h>\nextern \"C\" const char ${symbol}_data[] = \"\"\n")
  file(SIZE ${path} size)
  # CMake's replacing slows down on long strings.
  set(piece 4096)
  foreach(offset RANGE 0 ${size} ${piece})
    file(READ ${path} digits OFFSET ${offset} LIMIT ${piece} HEX)
    string(REGEX REPLACE ".." "\\\\x\\0" escapes "${digits}")
    file(APPEND ${source}.part "\"${escapes}\"\n")
  endforeach()
  file(APPEND ${source}.part ";\nextern \"C\" const size_t ${symbol}_size = sizeof ${symbol}_data - 1;\n")
  file(RENAME ${source}.part ${source})
  return()
endif()

function(ringside_embed target symbol file)
  get_filename_component(path ${file} ABSOLUTE)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.cpp)
  add_custom_command(OUTPUT ${source} DEPENDS ${path} ${CMAKE_CURRENT_FUNCTION_LIST_FILE} VERBATIM
    COMMAND ${CMAKE_COMMAND} -Dsymbol=${symbol} -Dpath=${path} -Dsource=${source}
            -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE ${source})
endfunction()
