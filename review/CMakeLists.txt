ringside_library(review FOLDER . DEPENDS ringside_analysis ringside_records)
