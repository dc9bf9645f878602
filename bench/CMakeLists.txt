# Measuring speed and strength.
ringside_library(statistics)
ringside_library(match DEPENDS
  ringside_statistics ringside_ugi ringside_col333 ringside_codingame nlohmann_json::nlohmann_json)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS match/default_book.txt)
file(READ match/default_book.txt default_book)
file(CONFIGURE OUTPUT generated/default_book.inc CONTENT "R\"(@default_book@)\"\n" @ONLY)
target_include_directories(ringside_match PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
