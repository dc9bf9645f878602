// A whole turn in the official notation, such as "xg2-g6xk7;d1-c1".
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules/game.h"

namespace ringside {

// "i8-f5;xg5-g9xa5": a row and its ring stand together, and semicolons part the rest.
std::string to_long_form(std::span<const Action> turn);
inline std::string to_long_form(const Turn& turn) { return to_long_form(turn.actions); }

// White's turns are odd and Black's even, so a game that Black opens starts at 2.
inline std::size_t first_turn_number(const Game& game) {
  return game.start().actor() == Side::kWhite ? 1 : 2;
}

// Whether a turn may stop while its side still has to act, as the last one of a record may.
enum class Partial : std::uint8_t { kRefused, kAllowed };

// Reads the long or the short form, in either case, and checks every action. The error gives the reason, and
// leaves it to the caller to name the turn.
Result<std::vector<Action>> parse_turn(const Position& before, std::string_view text,
                                       Partial partial = Partial::kRefused);

// Collects one side's actions for a notation, and checks that they make a turn.
class TurnBuilder {
 public:
  explicit TurnBuilder(const Position& before) : position_(before), side_(before.actor()) {}

  const Position& position() const { return position_; }
  Status add(Action action);
  Result<std::vector<Action>> finish(Partial partial) const;

 private:
  bool is_whole() const { return position_.is_over() || position_.actor() != side_; }

  Position position_;
  Side side_;
  std::vector<Action> actions_;
};

}  // namespace ringside
