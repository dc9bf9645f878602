# Text in, text out.
ringside_library(records DEPENDS ringside_rules nlohmann_json::nlohmann_json)
ringside_library(review DEPENDS ringside_analysis ringside_records)
ringside_library(process DEPENDS ringside_rules)
ringside_library(ugi DEPENDS ringside_engine ringside_process)
ringside_library(col333 DEPENDS ringside_engine ringside_process ringside_records)
ringside_library(codingame DEPENDS ringside_engine ringside_process ringside_records)
