// A game with what is known about it, whichever format it came from.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "engine/rules/game.h"
#include "records/game_tree.h"

namespace ringside {

inline constexpr std::string_view kResignation = "resignation";
inline constexpr std::string_view kLossOnTime = "time";

struct Record {
  Game game;
  PerSide<std::string> names;  // in UTF-8; empty if unknown
  // For a game that was decided off the board. Once the position is over, it has the last word.
  Outcome declared_outcome = Outcome::kNone;
  std::string declared_termination;  // such as "resignation", "time", "crash" or "illegal"
  std::string date;                  // "2026-03-19", "2026-03" or "2026"; empty if unknown
  // The date as it was written, where that says more: Boardspace's time of day, or a form that is unclear.
  std::string date_text;
  std::size_t opening_length = 0;  // the first actions, which a book chose and not the players
  GameTree notes;  // empty unless there are variations or comments; `game` says which line is the main one

  Outcome outcome() const { return game.position().is_over() ? game.position().outcome() : declared_outcome; }
  // Empty if the game is unfinished, or the record does not say.
  std::string termination() const {
    return game.position().is_over() ? std::string(to_string(game.position().ending()))
                                     : declared_termination;
  }

  // The player's name, or else their colour.
  std::string name_of(Side side) const {
    return names[side].empty() ? std::string(side_name(side)) : names[side];
  }
};

// In the order of Outcome.
inline constexpr std::array<std::string_view, 4> kResultTexts = {"*", "1-0", "0-1", "1/2-1/2"};

constexpr std::string_view result_text(Outcome outcome) {
  return kResultTexts[static_cast<std::size_t>(outcome)];
}
// Also takes a score in rings, such as "3-2".
std::optional<Outcome> parse_result(std::string_view text);

}  // namespace ringside
