// Writing the lines that a UGI engine sends.
#pragma once

#include <string>
#include <vector>

#include "engine/options.h"
#include "engine/search/report.h"

namespace ringside::ugi {

std::string option_line(const OptionInfo& option);
// One for each of the report's lines.
std::vector<std::string> info_lines(const SearchReport& report);
std::string best_move_line(const SearchReport& report, bool with_ponder);
std::vector<std::string> help_lines();

}  // namespace ringside::ugi
