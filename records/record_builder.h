// Builds the record of a game while it is being read.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "records/record.h"

namespace ringside {

// A move as the record has it, for error messages.
struct Written {
  std::size_t line = 0;
  std::string text;
};

// Keeps the first fault and ignores the moves after it, so that a reader can carry on to the game's end.
class RecordBuilder {
 public:
  struct Fault {
    std::size_t line = 0;
    std::string message;
  };

  explicit RecordBuilder(Variant variant, bool skips_notes = false) : skips_notes_(skips_notes) {
    record_.game = Game(Position(Rules{variant}));
  }

  bool skips_notes() const { return skips_notes_; }
  Record& record() { return record_; }
  const Record& record() const { return record_; }
  const Position& position() const { return record_.game.position(); }
  std::size_t action_count() const { return record_.game.actions().size(); }
  const std::optional<Fault>& fault() const { return fault_; }
  const std::vector<Fault>& warnings() const { return warnings_; }
  // Zero until something of a game is met.
  std::size_t first_line() const { return first_line_; }
  bool has_begun() const { return first_line_ != 0; }

  void begin(std::size_t line);
  void fail(std::size_t line, std::string message);
  void fail(const Written& move, std::string_view reason);
  // For what is left out of a game that is still good.
  void warn(std::size_t line, std::string message) { warnings_.push_back({line, std::move(message)}); }

  void play(const Written& move, const Result<std::vector<Action>>& turn);
  // For records that say who acts, and may leave a forced pass out.
  void play(const Written& move, Side side, const Result<Action>& action);
  void pass_if_forced();
  void forfeit(Side loser, std::string_view termination);

 private:
  bool skips_notes_;
  Record record_;
  std::optional<Fault> fault_;
  std::vector<Fault> warnings_;
  std::size_t first_line_ = 0;
};

// The last position, if the game's actions are legal under other rules and finish it.
std::optional<Position> end_under(Rules rules, const Game& game);

}  // namespace ringside
