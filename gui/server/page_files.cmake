# Embeds every file of page/ in ringside_server, and writes the table that page_files.h declares.

set(page ${PROJECT_SOURCE_DIR}/gui/page)
file(GLOB_RECURSE paths CONFIGURE_DEPENDS RELATIVE ${page} ${page}/*.html ${page}/*.js ${page}/*.css ${page}/*.svg)
foreach(path IN LISTS paths)
  string(MAKE_C_IDENTIFIER ringside_page_${path} symbol)
  ringside_embed(ringside_server ${symbol} ${page}/${path})
  string(APPEND page_symbols "extern \"C\" const char ${symbol}_data[];\nextern \"C\" const std::size_t ${symbol}_size;\n")
  string(APPEND page_entries "      {\"${path}\", {${symbol}_data, ${symbol}_size}},\n")
endforeach()

file(CONFIGURE OUTPUT page_files.cpp @ONLY CONTENT [[
#include "gui/server/page_files.h"

@page_symbols@
std::span<const ringside::gui::PageFile> ringside::gui::page_files() {
  static const PageFile files[] = {
@page_entries@  };
  return files;
}
]])
target_sources(ringside_server PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
