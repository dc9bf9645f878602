ringside_library(requests DEPENDS ringside_store ringside_review ringside_puzzles ringside_ugi)
ringside_library(server DEPENDS ringside_requests ringside_clients Boost::boost)
# Beast is slow to compile, and a change to the rest of the server should not wait for it.
set_source_files_properties(server/transport.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
include(server/page_files.cmake)
