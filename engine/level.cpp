#include "engine/level.h"

#include <algorithm>
#include <cmath>

#include "engine/options.h"
#include "engine/support/random.h"

namespace ringside {
namespace {

struct Handicap {
  std::uint64_t nodes;  // every action is glanced at, however few these are
  int lines;            // how many of the best actions may be chosen
  Value temperature;    // an action this much worse than another is e times less likely
};

constexpr std::array<Handicap, kMaxLevel - 1> kHandicaps = {{
    {1, 25, 435}, {1, 22, 303}, {1, 20, 219}, {1, 17, 161}, {1, 14, 117}, {1, 12, 93},  {1, 10, 70},
    {1, 8, 45},   {1, 6, 31},   {56, 3, 18},  {170, 3, 14}, {265, 3, 11}, {385, 2, 10}, {615, 2, 8},
    {960, 2, 8},  {1550, 2, 7}, {2550, 2, 5}, {3500, 2, 5}, {6000, 2, 4},
}};

void choose_line(SearchReport& report, const Handicap& handicap, std::uint64_t seed) {
  const auto candidates =
      std::span(report.lines).first(std::min<std::size_t>(report.lines.size(), handicap.lines));
  Random random(seed);
  Line* chosen = candidates.data();
  double highest = -HUGE_VAL;
  for (Line& line : candidates) {
    // The largest value after Gumbel noise is a draw from the softmax.
    const double appeal = line.value - handicap.temperature * std::log(-std::log(random.fraction()));
    if (appeal <= highest) continue;
    highest = appeal;
    chosen = &line;
  }
  std::rotate(candidates.data(), chosen, chosen + 1);
}

}  // namespace

void limit_to_level(Limits& limits, int level) {
  const std::uint64_t nodes = kHandicaps[level - 1].nodes;
  limits.nodes = std::min(limits.nodes.value_or(nodes), nodes);
}

SearchReport search_at_level(Searcher& searcher, SearchTask task, SearchControl& control, int level) {
  const Handicap& handicap = kHandicaps[level - 1];
  const int lines_wanted = task.line_count;
  task.line_count = std::max(lines_wanted, handicap.lines);
  task.on_progress = {};
  SearchReport report = searcher.search(task, control);
  choose_line(report, handicap, task.seed);
  report.lines.resize(std::min<std::size_t>(report.lines.size(), lines_wanted));
  return report;
}

}  // namespace ringside
