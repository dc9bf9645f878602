#include "cli/game_selection.h"

#include <iostream>
#include <limits>
#include <utility>

#include "cli/console.h"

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
  flags.text("result LIST", results_,
             "only these results: 1-0, 0-1, draw or unfinished; with --player, also win or loss");
  flags.text("ending LIST", endings_,
             "only these endings: rings, markers, blocked, resignation, time, crash or illegal");
  flags.integer("game N", game_, 1, std::numeric_limits<int>::max(),
                "only the game of this number, in each file or tournament");
  add_reading_flags(flags);
}

GameInput GameSelection::open() const {
  SourceOptions wanted{.reading = {usable(parse_variant(variant_), "--variant"), encoding_},
                       .standard_input = &std::cin};
  wanted.filter.set_player(player_);
  if (!results_.empty()) usable(wanted.filter.set_results(results_), "--result");
  if (!endings_.empty()) wanted.filter.set_endings(endings_);
  if (game_ != 0) wanted.number = game_;
  if (operands_.empty()) throw UsageError("name a file, a folder, or '-' for standard input");
  return {operands_, std::move(wanted)};
}

}  // namespace ringside::cli
