ringside_library(records FOLDER . DEPENDS ringside_rules nlohmann_json::nlohmann_json)
