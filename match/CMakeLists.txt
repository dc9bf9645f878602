ringside_library(statistics)
ringside_library(match FOLDER . DEPENDS ringside_statistics ringside_clients nlohmann_json::nlohmann_json)
ringside_embed(ringside_match ringside_book default_book.txt)
