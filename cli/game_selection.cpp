#include "cli/game_selection.h"

#include <iostream>
#include <limits>
#include <utility>

#include "cli/console.h"
#include "cli/position_flags.h"
#include "records/move_line.h"
#include "records/turn_notation.h"

namespace ringside::cli {

void add_encoding_flag(Flags& flags, std::string& encoding) {
  flags.checked_text("encoding NAME", encoding, check_encoding,
                     "of records that are not in UTF-8, such as windows-1252, shift_jis or utf-16le");
}

GameInput::GameInput(const std::vector<std::string>& operands, SourceOptions options)
    : GameSources(operands, std::move(options), [](const Notice& notice) { note(notice.message); }) {}

void GameSelection::add_reading_flags(Flags& flags) {
  flags.operands(operands_);
  flags.text("variant NAME", variant_, "standard or blitz, for records that do not say");
  add_encoding_flag(flags, encoding_);
}

void GameSelection::add_flags(Flags& flags) {
  flags.text("player NAME", player_, "only this player's games");
  flags.text("colour SIDE", colour_, "only those in which --player has white, or black");
  flags.text("opponent NAME", opponent_, "only games against this player");
  flags.text("since DATE", since_, "only games from this day on: 2026-03-19, 2026-03 or 2026");
  flags.text("until DATE", until_, "only games up to the end of this day, month or year");
  flags.text("result LIST", results_,
             "only these results: 1-0, 0-1, draw or unfinished; with --player, also win or loss");
  flags.text(
      "ending LIST", endings_,
      "only these endings: rings, markers, blocked, resignation, time, crash, illegal or adjudication");
  flags.integer("game N", game_, 1, std::numeric_limits<int>::max(),
                "only the game of this number, in each file or tournament");
  add_reading_flags(flags);
}

void GameSelection::add_position_flags(Flags& flags) {
  flags.text("moves \"A...\"", moves_,
             "only games that reach the position after these actions, in any order or orientation");
  flags.text("position P", position_, "the same for a position string");
}

Position GameSelection::position() const {
  const Rules rules{usable(parse_variant(variant_), "--variant")};
  Position reached = position_.empty() ? Position(rules) : position_named(position_, rules);
  for (const MoveWord& word : split_move_line(moves_).words) {
    for (const Action action : usable(parse_turn(reached, word.text, Partial::kAllowed), "--moves"))
      reached.play(action);
  }
  return reached;
}

bool GameSelection::has_filter() const {
  return !(player_ + opponent_ + colour_ + since_ + until_ + results_ + endings_).empty();
}

GameInput GameSelection::open() const {
  SourceOptions wanted{.reading = {usable(parse_variant(variant_), "--variant"), encoding_},
                       .standard_input = &std::cin};
  wanted.reading.skips_notes = skips_notes_;
  wanted.filter.set_player(player_);
  wanted.filter.set_opponent(opponent_);
  if (!colour_.empty()) usable(wanted.filter.set_colour(colour_), "--colour");
  if (!since_.empty()) usable(wanted.filter.set_since(since_), "--since");
  if (!until_.empty()) usable(wanted.filter.set_until(until_), "--until");
  if (!moves_.empty() || !position_.empty()) wanted.filter.set_position(position());
  if (!results_.empty()) usable(wanted.filter.set_results(results_), "--result");
  if (!endings_.empty()) wanted.filter.set_endings(endings_);
  if (game_ != 0) wanted.number = game_;
  if (operands_.empty()) throw UsageError("name a file, a folder, or '-' for standard input");
  return {operands_, std::move(wanted)};
}

}  // namespace ringside::cli
