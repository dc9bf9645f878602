#include "review/judge.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <iterator>
#include <map>
#include <stdexcept>
#include <utility>

#include "engine/search/scoring.h"
#include "platform/host.h"

namespace ringside {
namespace {

// The table is cleared before every search, so it is kept no larger than one search can use.
constexpr std::uint64_t kNodesPerMebibyte = 50'000;
constexpr std::uint64_t kMostMebibytes = 256;

// The score jumps about from one iteration to the next, by as much as a mistake costs. So the iterations are
// averaged, each with this share of the weight of the one after it.
constexpr double kEarlierIterationWeight = 2.0 / 3;
// Searches of any length are set against each other, so all give their chances for play of one strength.
constexpr std::uint64_t kAssumedNodes = 60'000;
// Keeps an estimate short of 0 and 1, which stand for forced play.
constexpr int kMostCentipoints = 730;

// A search cannot prove a draw, so with this few markers left the solver is always asked.
constexpr int kSolvableMarkers = 10;
// Where the search has found a forced win, the solver gets this many times its nodes to find the shortest.
constexpr std::uint64_t kProofEffort = 5;

double average_of(const std::map<int, int>& centipoints_by_depth) {
  double total = 0;
  double weight = 0;
  for (const auto& [depth, centipoints] : centipoints_by_depth) {
    total = total * kEarlierIterationWeight + centipoints;
    weight = weight * kEarlierIterationWeight + 1;
  }
  return Score{.centipoints = static_cast<int>(std::lround(total / weight))}.expected_result();
}

double value_of(Proven verdict) {
  if (verdict == Proven::kDraw) return 0.5;
  return verdict == Proven::kWin ? 1 : 0;
}

}  // namespace

Judge::Judge(const std::string& network, std::stop_token stop) : stop_(std::move(stop)) {
  if (!network.empty()) engine_.set_option("EvalFile", network).or_throw();
}

Forecast Judge::answer(const Question& question) {
  Finding found = search(question);
  const std::optional<int> mate = found.line.score.mate;
  if (mate || question.position.markers_left() <= kSolvableMarkers) {
    Proof proof = prove(question, question.nodes * (mate ? kProofEffort : 1));
    if (proof.verdict != Proven::kUnknown)
      return {value_of(proof.verdict), proof.verdict, std::move(proof.line)};
  }
  Forecast forecast{.value = to_review_precision(found.value), .line = std::move(found.line.actions)};
  if (mate) finish_forced_play(question, *mate, forecast);
  finish_turn(question, forecast.line);
  return forecast;
}

// No choices stand for all.
Judge::Finding Judge::search(const Question& question) {
  const std::uint64_t mebibytes = std::min(1 + question.nodes / kNodesPerMebibyte, kMostMebibytes);
  engine_.set_option("Hash", std::to_string(mebibytes)).or_throw();
  engine_.new_game();
  engine_.set_position(question.position);

  std::map<int, int> centipoints_by_depth;
  const auto note = [&](const SearchReport& report) {
    const Line& line = report.lines.front();
    const Score score = score_of(question.position, line.value, kAssumedNodes);
    centipoints_by_depth[line.depth] = std::clamp(score.centipoints, -kMostCentipoints, kMostCentipoints);
    // A request that came just before the search began is caught at its first report.
    if (stop_.stop_requested()) engine_.stop();
  };
  const std::stop_callback on_stop(stop_, [this] { engine_.stop(); });
  const SearchReport report =
      engine_.search({.nodes = question.nodes, .search_moves = question.choices}, note).or_throw();
  throw_if_stopped();
  note(report);
  const Line& best = report.lines.front();
  return {best, best.score.mate ? best.score.expected_result() : average_of(centipoints_by_depth)};
}

Proof Judge::prove(const Question& question, std::uint64_t nodes) const {
  constexpr std::size_t kTableMebibytes = 16;
  Proof proof =
      solve(question.position, {.nodes = nodes,
                                .table_mebibytes = kTableMebibytes,
                                .choices = question.choices,
                                .keep_going = [this](const Proof&) { return !should_stop(stop_); }});
  throw_if_stopped();
  return proof;
}

void Judge::finish_turn(const Question& question, std::vector<Action>& line) {
  if (turns_of(question.position, line).size() > 1) return;
  for (Position position = after_all(question.position, line);
       !position.is_over() && position.actor() == question.position.actor(); position.play(line.back())) {
    line.push_back(search({position, {}, question.nodes}).line.actions.front());
  }
}

// A search's line stops where its table had the answer. The result counts as proven only if the line can be
// played out to it, in the number of actions that the search gave.
void Judge::finish_forced_play(const Question& question, int mate, Forecast& forecast) {
  std::vector<Action> line = forecast.line;
  Position position = after_all(question.position, line);
  while (!position.is_over() && std::ssize(line) < std::abs(mate)) {
    const std::vector<Action> more = search({position, {}, question.nodes}).line.actions;
    line.insert(line.end(), more.begin(), more.end());
    position = after_all(position, more);
  }
  const Side actor = question.position.actor();
  if (std::ssize(line) != std::abs(mate) || position.outcome() != win_for(mate > 0 ? actor : opponent(actor)))
    return;
  forecast.verdict = mate > 0 ? Proven::kWin : Proven::kLoss;
  forecast.line = std::move(line);
}

void Judge::throw_if_stopped() const {
  if (should_stop(stop_)) throw std::runtime_error("the review was stopped");
}

}  // namespace ringside
