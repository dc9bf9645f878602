#include "review/puzzles.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>
#include <tuple>

#include "engine/rules/movegen.h"
#include "engine/rules/position_string.h"
#include "engine/rules/symmetry.h"
#include "platform/host.h"

extern "C" const char ringside_shipped_puzzles_data[];
extern "C" const std::size_t ringside_shipped_puzzles_size;

namespace ringside {
namespace {

std::vector<Puzzle> read_shipped() {
  std::vector<Puzzle> puzzles;
  std::istringstream lines(std::string(ringside_shipped_puzzles_data, ringside_shipped_puzzles_size));
  for (std::string line; std::getline(lines, line);) {
    const auto fields = nlohmann::json::parse(line);
    Puzzle& puzzle = puzzles.emplace_back();
    puzzle.position = parse_position(fields.at("position").get<std::string>()).or_throw();
    for (const auto& token : fields.at("solution")) {
      puzzle.solution.push_back(parse_action(token.get<std::string>()).or_throw());
    }
    puzzle.level = fields.at("level");
  }
  return puzzles;
}

// To prove that a turn does not win, the solver has to see the opponent end the game: with one more row, or
// as the markers run out.
bool is_within_reach(const Position& position) {
  constexpr int kMostMarkersLeft = 10;
  return position.score(opponent(position.actor())) + 1 == position.rules().winning_score() ||
         position.markers_left() <= kMostMarkersLeft;
}

}  // namespace

int Puzzle::turns() const {
  int count = 0;
  bool in_turn = false;
  Position now = position;
  for (const Action action : solution) {
    const bool winner_acts = now.actor() == position.actor();
    count += winner_acts && !in_turn;
    in_turn = winner_acts;
    now.play(action);
  }
  return count;
}

std::string to_json_line(const Puzzle& puzzle, const PuzzleOrigin* origin) {
  std::vector<std::string> tokens;
  tokens.reserve(puzzle.solution.size());
  for (const Action action : puzzle.solution) tokens.push_back(to_string(action));
  nlohmann::ordered_json fields{{"position", to_string(puzzle.position)},
                                {"solution", tokens},
                                {"turns", puzzle.turns()},
                                {"level", puzzle.level}};
  const Variant variant = puzzle.position.rules().variant;
  if (variant != Variant::kStandard) fields["variant"] = to_string(variant);
  if (origin != nullptr) {
    fields["source"] = origin->source;
    fields["game"] = origin->game;
  }
  return fields.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

bool is_plainer(const Puzzle& one, const Puzzle& other) {
  const auto difficulty = [](const Puzzle& puzzle) {
    const Position after = puzzle.position.after(puzzle.solution.front());
    const auto changes = std::ranges::count_if(
        kAllPoints, [&](Point point) { return after.at(point) != puzzle.position.at(point); });
    return std::tuple(puzzle.level, puzzle.solution.size(), changes, puzzle.position.marker_count());
  };
  return difficulty(one) < difficulty(other);
}

std::span<const Puzzle> shipped_puzzles() {
  static const std::vector<Puzzle> kPuzzles = read_shipped();
  return kPuzzles;
}

std::vector<Puzzle> PuzzleFinder::find_in(const Game& game) {
  std::vector<Puzzle> puzzles;
  const auto try_position = [&](const Position& position) {
    if (position.phase() != Phase::kMove || position.rules().referee != Referee::kOfficial) return;
    if (!is_within_reach(position) || met_.contains(canonical_key(position))) return;
    const std::optional<Puzzle> puzzle = is_promising(position) ? prove_puzzle(position) : std::nullopt;
    if (!puzzle) return;
    puzzles.push_back(*puzzle);
    Position now = position;
    for (const Action action : puzzle->solution) {
      met_.insert(canonical_key(now));
      now.play(action);
    }
  };
  Position position = game.start();
  try_position(position);
  for (const Action action : game.actions()) {
    position.play(action);
    try_position(position);
  }
  return puzzles;
}

// In most positions either two moves win or nothing is near, and a glance at each move shows that.
bool PuzzleFinder::is_promising(const Position& position) const {
  constexpr std::uint64_t kShare = 256;
  const std::uint64_t glance = std::max(nodes_, kDefaultPuzzleNodes) / kShare;
  const ActionList moves = legal_actions(position);
  int wins = 0;
  int open = 0;
  for (const Action move : moves) {
    const Proven verdict = prove(position, glance, {move}).verdict;
    wins += verdict == Proven::kWin;
    open += verdict == Proven::kUnknown;
    if (wins > 1 || open > moves.size() / 2 + 1) return false;
  }
  return moves.size() > 1 && wins + open > 0;
}

std::optional<Puzzle> PuzzleFinder::prove_puzzle(const Position& position) const {
  const Proof proof = prove(position, nodes_);
  if (proof.verdict != Proven::kWin || stop_.stop_requested()) return std::nullopt;

  std::vector<Position> first_turn;
  Position now = position;
  for (; now.actor() == position.actor() && !now.is_over(); now.play(proof.line[first_turn.size() - 1])) {
    first_turn.push_back(now);
  }
  const int length = static_cast<int>(first_turn.size());
  for (int step = 0; step < length; ++step) {
    const int excused = now.is_over() && step > 0 ? length - step : 0;
    if (!others_fail(first_turn[step], proof.line[step], excused)) return std::nullopt;
  }
  return Puzzle{position, proof.line};
}

bool PuzzleFinder::others_fail(const Position& position, Action chosen, int excused) const {
  return std::ranges::all_of(legal_actions(position), [&](Action action) {
    if (action == chosen) return true;
    const Proof proof = prove(position, nodes_, {action});
    return proof.verdict == Proven::kWin ? proof.distance <= excused : proof.verdict != Proven::kUnknown;
  });
}

Proof PuzzleFinder::prove(const Position& position, std::uint64_t nodes, std::vector<Action> choices) const {
  return solve(position, {.nodes = nodes, .choices = std::move(choices), .keep_going = [this](const Proof&) {
                            return !should_stop(stop_);
                          }});
}

PuzzleGrader::PuzzleGrader() { engine_.set_option("Hash", "1").or_throw(); }

int PuzzleGrader::level_of(const Puzzle& puzzle) {
  for (int level = 1; level < kMaxLevel; ++level) {
    int successes = 0;
    for (int seed = 1; seed - successes <= kSeeds - kSuccessesNeeded + 1; ++seed) {
      if (succeeds(puzzle, level, seed) && ++successes == kSuccessesNeeded) return level;
    }
  }
  return kMaxLevel;
}

bool PuzzleGrader::succeeds(const Puzzle& puzzle, int level, int seed) {
  engine_.set_option("Level", std::to_string(level)).or_throw();
  engine_.set_option("Seed", std::to_string(seed)).or_throw();
  engine_.new_game();
  // The level's own limit is the one that holds.
  Limits limits;
  limits.nodes = UINT64_MAX;

  Position position = puzzle.position;
  for (std::vector<Action> line = puzzle.solution; !line.empty(); line.erase(line.begin())) {
    if (position.actor() == puzzle.position.actor()) {
      engine_.set_position(position);
      const Action chosen = engine_.search(limits).or_throw().best();
      if (chosen != line.front()) {
        const Proof proof = solve(position, {.actions = static_cast<int>(line.size()), .choices = {chosen}});
        if (proof.verdict != Proven::kWin) return false;
        line = proof.line;
      }
    }
    position.play(line.front());
  }
  return true;
}

}  // namespace ringside
