// Writing the lines that a UGI engine sends.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/options.h"
#include "engine/search/report.h"

namespace ringside::ugi {

// In the order of Outcome.
inline constexpr std::array<std::string_view, 4> kResultNames = {"none", "p1win", "p2win", "draw"};

// What a bot says of its search. Only the line is needed.
struct BotReport {
  std::vector<Action> actions;
  std::optional<Score> score;
  std::optional<int> depth;
  std::uint64_t nodes = 1;
};

std::string option_line(const OptionInfo& option);
// One for each of the report's lines.
std::vector<std::string> info_lines(const SearchReport& report);
std::string info_line(const BotReport& report, std::chrono::microseconds time);
std::string best_move_line(const SearchReport& report, bool with_ponder);
std::vector<std::string> help_lines();

}  // namespace ringside::ugi
