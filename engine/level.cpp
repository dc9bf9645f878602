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
    {1, 24, 400}, {1, 22, 285}, {1, 19, 200},   {1, 16, 141},   {1, 12, 97},    {1, 10, 73},  {1, 8, 47},
    {1, 4, 18},   {120, 3, 18}, {280, 3, 11},   {520, 2, 9},    {850, 2, 8},    {1400, 2, 7}, {2300, 2, 6},
    {3800, 2, 5}, {6500, 2, 4}, {11'500, 2, 3}, {20'000, 2, 2}, {36'000, 2, 2},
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
