// The operands and flags with which a command chooses games, so that all commands choose them alike.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "cli/flags.h"
#include "records/sources.h"

namespace ringside::cli {

// --encoding, whose value is checked as it is parsed.
void add_encoding_flag(Flags& flags, std::string& encoding);

// Sources whose notices go to standard error.
class GameInput : public GameSources {
 public:
  GameInput(const std::vector<std::string>& operands, SourceOptions options);

  // The exit status.
  int status() const { return has_failed() ? kExitFailed : kExitDone; }
};

class GameSelection {
 public:
  // The operands, --variant and --encoding.
  void add_reading_flags(Flags& flags);
  // Those, and the filters.
  void add_flags(Flags& flags);
  // --moves and --position, for games that reach a position.
  void add_position_flags(Flags& flags);

  // For a command that has no use for comments, or the engines' scores and times.
  void skip_notes() { skips_notes_ = true; }

  // The rest are for after the flags are parsed. These two throw UsageError.
  GameInput open() const;
  // The start, if neither flag was given.
  Position position() const;
  // Whether there is a filter other than --game and the position.
  bool has_filter() const;
  const std::vector<std::string>& operands() const { return operands_; }
  // Empty if none was named.
  const std::string& player() const { return player_; }

 private:
  std::vector<std::string> operands_;
  std::string player_;
  std::string opponent_;
  std::string colour_;
  std::string since_;
  std::string until_;
  std::string moves_;
  std::string position_;
  std::string results_;
  std::string endings_;
  std::uint64_t game_ = 0;
  std::string variant_ = "standard";
  std::string encoding_;
  bool skips_notes_ = false;
};

}  // namespace ringside::cli
