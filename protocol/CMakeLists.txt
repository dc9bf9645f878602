# Text in, text out.
ringside_library(records DEPENDS ringside_rules nlohmann_json::nlohmann_json)
ringside_library(review DEPENDS ringside_analysis ringside_records)
ringside_library(process DEPENDS ringside_search)
ringside_library(ugi DEPENDS ringside_engine ringside_process)
ringside_library(col333 DEPENDS ringside_engine ringside_process ringside_records)
ringside_library(codingame DEPENDS ringside_engine ringside_process ringside_records)

ringside_library(web DEPENDS ringside_analysis ringside_records ringside_ugi Boost::boost)
# Beast is slow to compile, and a change to the rest of the server should not wait for it.
set_source_files_properties(web/transport.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
include(web/page_files.cmake)
