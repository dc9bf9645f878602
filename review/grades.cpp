#include "review/grades.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <span>
#include <stdexcept>
#include <vector>

#include "engine/engine.h"
#include "engine/rules/movegen.h"
#include "engine/search/volatility.h"
#include "platform/host.h"

namespace ringside {
namespace {

// About level 17's search. It ends with a whole iteration, so that the played move can get the same depth.
constexpr std::uint64_t kEnoughGradingNodes = 3000;
constexpr std::uint64_t kMostGradingNodes = 20'000;

constexpr Value kDecidedAtAGlance = 3 * kValuePerLogit;
constexpr Value kDecidedBySearch = 6 * kValuePerLogit;

// Of the last iteration that preferred another move.
constexpr std::array<int, 2> kDepthSteps = {1, 4};
constexpr double kSharpVolatility = 0.2;
// At a volatility of 1, which makes a loss in the opening comparable to one near the end.
constexpr std::array<Value, 4> kLossSteps = {40, 160, 400, 900};

static_assert(kPositionKinds == 2 * (kDepthSteps.size() + 1) && kGradesPerKind == kLossSteps.size() + 2);

std::size_t steps_reached(std::span<const int> steps, int amount) {
  return static_cast<std::size_t>(std::ranges::upper_bound(steps, amount) - steps.begin());
}

// An index into Grades.
std::optional<std::size_t> grade_of(Engine& engine, const Position& position, Action played) {
  engine.new_game();
  engine.set_position(position);
  const auto best_line = [&](const Limits& limits, const ReportCallback& on_progress = {}) {
    return engine.search(limits, on_progress).or_throw().lines.front();
  };
  if (std::abs(best_line({.depth = 1}).value) >= kDecidedAtAGlance) return std::nullopt;

  std::vector<Action> favourites;
  const Line best = best_line({.nodes = kMostGradingNodes, .enough_nodes = kEnoughGradingNodes},
                              [&](const SearchReport& report) { favourites.push_back(report.best()); });
  if (std::abs(best.value) >= kDecidedBySearch) return std::nullopt;
  while (!favourites.empty() && favourites.back() == best.actions.front()) favourites.pop_back();

  const Volatility volatility(position);
  const std::size_t kind = 2 * steps_reached(kDepthSteps, static_cast<int>(favourites.size())) +
                           (volatility.ratio() > kSharpVolatility ? 1 : 0);
  if (played == best.actions.front()) return kind * kGradesPerKind;
  const Value value =
      best_line({.depth = best.depth, .nodes = kMostGradingNodes, .search_moves = {played}}).value;
  const Value loss = best.value - std::clamp(value, -kDecidedBySearch, best.value);
  return kind * kGradesPerKind + 1 + steps_reached(kLossSteps, volatility.unscale(loss));
}

}  // namespace

PerSide<Grades> grade_moves(const Game& game, std::size_t book_actions, const std::stop_token& stop) {
  PerSide<Grades> grades{};
  if (game.start().rules().variant != Variant::kStandard) return grades;
  Engine engine;
  engine.set_option("Hash", "1").or_throw();
  Position position = game.start();
  for (std::size_t index = 0; index < game.actions().size(); ++index) {
    if (should_stop(stop)) throw std::runtime_error("the review was stopped");
    const Action action = game.actions()[index];
    if (index >= book_actions && action.kind() == ActionKind::kMove && count_legal_actions(position) > 1) {
      if (const std::optional<std::size_t> grade = grade_of(engine, position, action))
        ++grades[position.actor()][*grade];
    }
    position.play(action);
  }
  return grades;
}

}  // namespace ringside
