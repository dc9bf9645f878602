#include "review/analyser.h"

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
constexpr std::uint64_t kAssumedNodes = 35'000;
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

void throw_if_stopped(const std::stop_token& stop) {
  if (should_stop(stop)) throw std::runtime_error("the review was stopped");
}

}  // namespace

std::optional<Evaluation> prove(const Query& query, const std::stop_token& stop) {
  constexpr std::size_t kTableMebibytes = 16;
  Proof proof = solve(query.position, {.nodes = query.nodes,
                                       .table_mebibytes = kTableMebibytes,
                                       .choices = query.choices,
                                       .keep_going = [&stop](const Proof&) { return !should_stop(stop); }});
  throw_if_stopped(stop);
  if (proof.verdict == Proven::kUnknown) return std::nullopt;
  const double value = proof.verdict == Proven::kDraw ? 0.5 : proof.verdict == Proven::kWin ? 1 : 0;
  return Evaluation{value, proof.verdict, std::move(proof.line)};
}

Analyser::Analyser(const std::string& network, std::stop_token stop) : stop_(std::move(stop)) {
  if (!network.empty()) engine_.set_option("EvalFile", network).or_throw();
}

Evaluation Analyser::answer(const Query& query) {
  ValuedLine found = search(query);
  const std::optional<int> mate = found.line.score.mate;
  if (mate || query.position.markers_left() <= kSolvableMarkers) {
    const std::uint64_t nodes = query.nodes * (mate ? kProofEffort : 1);
    if (std::optional<Evaluation> proof = prove({query.position, query.choices, nodes}, stop_))
      return std::move(*proof);
  }
  Evaluation evaluation{.value = to_review_precision(found.value), .line = std::move(found.line.actions)};
  if (mate) finish_forced_play(query, *mate, evaluation);
  extend_line(query, evaluation.line);
  return evaluation;
}

Analyser::ValuedLine Analyser::search(const Query& query) {
  const std::uint64_t mebibytes = std::min(1 + query.nodes / kNodesPerMebibyte, kMostMebibytes);
  engine_.set_option("Hash", std::to_string(mebibytes)).or_throw();
  engine_.new_game();
  engine_.set_position(query.position);

  std::map<int, int> centipoints_by_depth;
  const auto note = [&](const SearchReport& report) {
    const Line& line = report.lines.front();
    const Score score = score_of(query.position, line.value, kAssumedNodes);
    centipoints_by_depth[line.depth] = std::clamp(score.centipoints, -kMostCentipoints, kMostCentipoints);
    // A request that came just before the search began is caught at its first report.
    if (stop_.stop_requested()) engine_.stop();
  };
  const std::stop_callback on_stop(stop_, [this] { engine_.stop(); });
  const SearchReport report =
      engine_.search({.nodes = query.nodes, .search_moves = query.choices}, note).or_throw();
  throw_if_stopped(stop_);
  note(report);
  const Line& best = report.lines.front();
  return {best, best.score.mate ? best.score.expected_result() : average_of(centipoints_by_depth)};
}

// A search's line may stop anywhere, even after one action. The actor's own turn is finished with the full
// effort, since it is given as the best.
void Analyser::extend_line(const Query& query, std::vector<Action>& line) {
  constexpr std::size_t kLeastTurns = 3;
  constexpr std::uint64_t kReplyShare = 8;
  for (Position position = after_all(query.position, line); !position.is_over(); position.play(line.back())) {
    const std::vector<Turn> turns = turns_of(query.position, line);
    const std::size_t whole_turns = turns.size() - (turns.back().side() == position.actor() ? 1 : 0);
    if (whole_turns >= kLeastTurns) return;
    const std::uint64_t nodes = whole_turns == 0 ? query.nodes : 1 + query.nodes / kReplyShare;
    line.push_back(search({position, {}, nodes}).line.actions.front());
  }
}

// A search's line stops where its table had the answer. The result counts as proven only if the line can be
// played out to it, in the number of actions that the search gave.
void Analyser::finish_forced_play(const Query& query, int mate, Evaluation& evaluation) {
  std::vector<Action> line = evaluation.line;
  Position position = after_all(query.position, line);
  while (!position.is_over() && std::ssize(line) < std::abs(mate)) {
    const std::vector<Action> more = search({position, {}, query.nodes}).line.actions;
    line.insert(line.end(), more.begin(), more.end());
    position = after_all(position, more);
  }
  const Side actor = query.position.actor();
  if (std::ssize(line) != std::abs(mate) || position.outcome() != win_for(mate > 0 ? actor : opponent(actor)))
    return;
  evaluation.verdict = mate > 0 ? Proven::kWin : Proven::kLoss;
  evaluation.line = std::move(line);
}

}  // namespace ringside
