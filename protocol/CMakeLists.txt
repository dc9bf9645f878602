# Text in, text out.
ringside_library(records DEPENDS ringside_rules nlohmann_json::nlohmann_json)
ringside_library(process DEPENDS ringside_rules)
