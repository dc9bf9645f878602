// Test suites: positions with their right actions, and how an engine does on them. docs/suites.md has the
// format. Failures throw std::runtime_error.
#pragma once

#include <chrono>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "match/player.h"

namespace ringside {

inline constexpr std::string_view kDefaultSuite = "builtin:wins";

struct SuitePosition {
  Position position;
  std::vector<Action> best;  // any of them is right
  std::optional<int> grade;
  std::string id;  // its line's number, unless it has its own
};

// Errors start with `name` and a line number.
std::vector<SuitePosition> read_suite(std::istream& input, const std::string& name);
// "builtin:wins", "builtin:strategy" or a path.
std::vector<SuitePosition> load_suite(const std::string& name);

// What an engine had spent when it came to the action that it then kept.
struct SearchEffort {
  std::chrono::duration<double, std::milli> time{};
  std::optional<std::int64_t> nodes;
  std::optional<std::int64_t> depth;
};

struct SuiteAnswer {
  const SuitePosition* asked = nullptr;
  std::optional<Action> played;
  SearchEffort effort;
  std::string failure;  // why there is no action, like "exited with status 3"

  bool is_right() const;
};

// Each position is a new game, so no answer depends on an earlier one. The player must speak UGI, and have
// movetime, nodes or depth. Also throws Interrupted.
std::vector<SuiteAnswer> solve_suite(const std::vector<SuitePosition>& suite, const Player& player,
                                     Observers observers,
                                     const std::function<void(std::size_t done)>& on_progress);

std::string suite_text(const std::vector<SuiteAnswer>& answers);
std::string suite_json(const std::vector<SuiteAnswer>& answers);

}  // namespace ringside
