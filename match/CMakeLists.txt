ringside_library(statistics)
# Stored games are also read where no process can be started, as in a browser.
ringside_library(store DEPENDS ringside_records nlohmann_json::nlohmann_json)
ringside_library(match FOLDER . DEPENDS ringside_statistics ringside_store ringside_clients)
ringside_embed(ringside_match ringside_book default_book.txt)
