// Proofs and puzzles. page/puzzles/requests.js has the shapes of the messages.

#include <algorithm>
#include <array>
#include <functional>
#include <stdexcept>
#include <string>

#include "engine/rules/legality.h"
#include "engine/rules/position_string.h"
#include "engine/solver/solver.h"
#include "gui/requests/game_json.h"
#include "gui/requests/request.h"
#include "platform/host.h"
#include "review/puzzles.h"

namespace ringside::gui {
namespace {

using nlohmann::json;

json describe_puzzle(const Puzzle& puzzle) {
  return {{"position", to_string(puzzle.position)},
          {"variant", to_string(puzzle.position.rules().variant)},
          {"solution", tokens(puzzle.solution)},
          {"turns", puzzle.turns()},
          {"level", puzzle.level}};
}

json describe_proof(const Proof& proof) {
  return {{"verdict", to_string(proof.verdict)}, {"line", tokens(proof.line)}, {"horizon", proof.horizon}};
}

json answer_puzzles(const json& /*request*/, const Context& /*context*/) {
  // By reference, since the buffer of libstdc++'s stable_sort is not aligned enough to hold a Position.
  std::vector<std::reference_wrapper<const Puzzle>> sorted(shipped_puzzles().begin(),
                                                           shipped_puzzles().end());
  std::ranges::stable_sort(sorted, is_plainer);
  json puzzles = json::array();
  for (const Puzzle& puzzle : sorted) puzzles.push_back(describe_puzzle(puzzle));
  return puzzles;
}

json answer_find(const json& request, const Context& context) {
  PuzzleFinder finder(kDefaultPuzzleNodes, context.stop);
  PuzzleGrader grader;
  json puzzles = json::array();
  for (Puzzle& puzzle : finder.find_in(record_from(request.at("game")).game)) {
    if (should_stop(context.stop)) break;
    puzzle.level = grader.level_of(puzzle);
    puzzles.push_back(describe_puzzle(puzzle));
  }
  return puzzles;
}

json answer_solve(const json& request, const Context& context) {
  int horizon = 1;
  const auto keep_going = [&](const Proof& so_far) {
    if (so_far.horizon > horizon) context.report_progress(horizon = so_far.horizon);
    return !should_stop(context.stop);
  };
  return describe_proof(
      solve(position_in(request, "position"), {.nodes = kDefaultProofNodes, .keep_going = keep_going}));
}

// Whether the action wins within `actions` is settled for certain. What it does instead gets a short look.
json answer_attempt(const json& request, const Context& context) {
  constexpr std::uint64_t kNodesToExplain = 4'000'000;
  const Position position = position_in(request, "position");
  const Action action = parse_legal_action(position, request.at("action").get<std::string>()).or_throw();
  const std::int64_t asked = request.at("actions");
  if (asked < 1 || asked > kLongestProof) throw std::runtime_error("no puzzle has that many actions");
  const int actions = static_cast<int>(asked);

  const auto prove = [&](std::uint64_t nodes, int furthest) {
    return solve(position, {.nodes = nodes,
                            .actions = furthest,
                            .choices = {action},
                            .keep_going = [&context](const Proof&) { return !should_stop(context.stop); }});
  };
  const Proof proof = prove(kDefaultProofNodes, actions);
  if (proof.verdict != Proven::kUnknown) return describe_proof(proof);
  if (proof.horizon <= actions) throw std::runtime_error("the solver reached its limit before a verdict");
  return describe_proof(prove(kNodesToExplain, kLongestProof));
}

constexpr std::array kPuzzleRequests = {
    Request{"puzzles", answer_puzzles},
    Request{"find", answer_find},
    Request{"solve", answer_solve},
    Request{"attempt", answer_attempt},
};

}  // namespace

std::span<const Request> puzzle_requests() { return kPuzzleRequests; }

}  // namespace ringside::gui
