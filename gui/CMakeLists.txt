ringside_library(requests ONLY ^requests/ DEPENDS ringside_review ringside_protocol)
if(EMSCRIPTEN)
  return()
endif()

# Every file of page/ is embedded, with the table of them that server/page_files.h declares.
file(GLOB_RECURSE paths CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/page
  page/*.html page/*.js page/*.css page/*.svg)
set(embedded "")
foreach(path IN LISTS paths)
  string(MAKE_C_IDENTIFIER ringside_page_${path} symbol)
  list(APPEND embedded ${symbol} page/${path})
  string(APPEND page_symbols "extern \"C\" const char ${symbol}_data[];\nextern \"C\" const std::size_t ${symbol}_size;\n")
  string(APPEND page_entries "      {\"${path}\", {${symbol}_data, ${symbol}_size}},\n")
endforeach()
ringside_embed(page ${embedded})
file(CONFIGURE OUTPUT page_files.cpp @ONLY CONTENT [[
#include "gui/server/page_files.h"

@page_symbols@
std::span<const ringside::gui::PageFile> ringside::gui::page_files() {
  static const PageFile files[] = {
@page_entries@  };
  return files;
}
]])

ringside_library(server ONLY ^server/ DEPENDS ringside_requests ringside_match ringside_page Boost::boost)
target_sources(ringside_server PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)
# Beast is slow to compile, and a change to the rest of the server, or to the page, should not wait for it.
set_source_files_properties(server/transport.cpp ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
