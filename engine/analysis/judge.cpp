#include "engine/analysis/judge.h"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace ringside {
namespace {

// The table is cleared before every search, so it is kept no larger than one search can use.
constexpr std::uint64_t kNodesPerMebibyte = 50'000;
constexpr std::uint64_t kMostMebibytes = 256;

Position after_all(Position position, const std::vector<Action>& actions) {
  for (const Action action : actions) position.play(action);
  return position;
}

}  // namespace

Judge::Judge(std::uint64_t nodes, std::stop_token stop) : nodes_(nodes), stop_(std::move(stop)) {
  const std::uint64_t mebibytes = std::min(1 + nodes / kNodesPerMebibyte, kMostMebibytes);
  engine_.set_option("Hash", std::to_string(mebibytes)).or_throw();
}

std::vector<Action> Judge::complete_turn(const Position& before, std::vector<Action> actions) {
  for (Position position = after_all(before, actions);
       !position.is_over() && position.actor() == before.actor();) {
    actions.push_back(search(position).actions.front());
    position.play(actions.back());
  }
  return actions;
}

Verdict Judge::weigh(const Position& before, const std::vector<Action>& turn) {
  const Position position = after_all(before, turn);
  Verdict verdict{.is_over = position.is_over(), .line = turn};
  if (verdict.is_over) {
    verdict.is_won = position.outcome() == win_for(before.actor());
    if (position.outcome() != Outcome::kDraw) verdict.value = verdict.is_won ? 1 : 0;
    return verdict;
  }
  const Line& reply = search(position);
  verdict.value = 1 - reply.score.expected_result();
  verdict.is_won = reply.score.mate && *reply.score.mate < 0;
  verdict.line.insert(verdict.line.end(), reply.actions.begin(), reply.actions.end());
  return verdict;
}

const Line& Judge::search(const Position& position) {
  if (const auto known = searched_.find(position.key()); known != searched_.end()) return known->second;
  engine_.new_game();
  engine_.set_position(position);
  const std::stop_callback on_stop(stop_, [this] { engine_.stop(); });
  // A request that came just before the search began is caught at its first report.
  const auto on_report = [this](const SearchReport&) {
    if (stop_.stop_requested()) engine_.stop();
  };
  const SearchReport report = engine_.search({.nodes = nodes_}, on_report).or_throw();
  if (stop_.stop_requested()) throw std::runtime_error("the review was stopped");
  return searched_[position.key()] = report.lines.front();
}

}  // namespace ringside
