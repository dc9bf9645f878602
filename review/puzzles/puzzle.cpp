#include "review/puzzles/puzzle.h"

#include <nlohmann/json.hpp>
#include <sstream>

#include "engine/rules/position_string.h"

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

std::span<const Puzzle> shipped_puzzles() {
  static const std::vector<Puzzle> kPuzzles = read_shipped();
  return kPuzzles;
}

}  // namespace ringside
