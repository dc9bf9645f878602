# ringside_embed(<target> <symbol> <file>) puts a file's bytes in a target, between the C symbols
# <symbol>_begin and <symbol>_end. The assembler reads the file, which is far quicker than compiling an array.
function(ringside_embed target symbol file)
  get_filename_component(path ${file} ABSOLUTE)
  # The digest makes a compiler cache notice a changed file.
  file(SHA1 ${path} digest)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
asm(".pushsection .rodata\n"
    ".global @symbol@_begin, @symbol@_end\n"
    ".hidden @symbol@_begin, @symbol@_end\n"
    "@symbol@_begin: .incbin \"@path@\"\n"
    "@symbol@_end: /* @digest@ */\n"
    ".popsection");
]])
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE ${source})
endfunction()
