ringside_library(review FOLDER . DEPENDS ringside_analysis ringside_records)
ringside_library(puzzles DEPENDS ringside_engine nlohmann_json::nlohmann_json)
ringside_embed(ringside_puzzles ringside_shipped_puzzles puzzles/shipped.jsonl)
