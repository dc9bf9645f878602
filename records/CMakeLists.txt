ringside_library(records FOLDER . DEPENDS ringside_rules ringside_charset nlohmann_json::nlohmann_json)
