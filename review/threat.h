// What the side to move has to reckon with: the opponent's best turn if they moved now, and the markers that
// are open to being flipped.
#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "review/analyser.h"

namespace ringside {

// By a single move on the board as it stands, whoever's turn it is.
struct FlippableMarkers {
  PerSide<std::vector<Point>> by;
  std::vector<Point> by_nobody;
};

FlippableMarkers flippable_markers(const Position& position);

struct Threat {
  Position skipped;  // the same board, with the opponent to move
  Evaluation reply;  // for the opponent, from there
  // The expected results of the side that is threatened: with its best turn, and with none.
  double value = 0.5;
  double value_if_skipped = 0.5;

  std::vector<Action> turn() const { return turns_of(skipped, reply.line).front().actions; }
  // Below zero if it would be better not to move.
  double cost() const { return to_review_precision(value - value_if_skipped); }
};

// Takes two searches, or one if the position's `value` is known. The error says why a position has no threat:
// no ring is about to be moved in it.
Result<Threat> find_threat(const Position& position, Analyser& analyser, std::uint64_t nodes,
                           std::optional<double> value = {});

// "If it were Black's move, Black would play e5-e8. That would cost White 12 points: ...", or why there is
// none.
std::string threat_text(const Result<Threat>& threat);
// A line for each side, and one for nobody. Empty on a board with no markers.
std::string flippable_text(const Position& position);

// {"turn", "actions", "value", "value_if_skipped", "cost"}, or null.
nlohmann::ordered_json threat_json(const Result<Threat>& threat);
// {"white", "black", "nobody"}
nlohmann::ordered_json flippable_json(const Position& position);

}  // namespace ringside
