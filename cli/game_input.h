// The games in a command's operands, one at a time. What cannot be read is reported, and the rest go on.
#pragma once

#include <cstdint>
#include <fstream>
#include <optional>
#include <string>
#include <vector>

#include "records/filter.h"
#include "records/game_reader.h"

namespace ringside::cli {

struct FoundGame {
  Record record;
  std::string source;        // its file or tournament, as an operand would name it
  std::uint64_t number = 0;  // in the source, from 1, counting bad games too: what --game takes
  std::string place;         // "file:line"
};

class GameInput {
 public:
  struct Wanted {
    GameFilter filter;
    std::optional<std::uint64_t> number;
    Variant variant = Variant::kStandard;  // for records that do not say
  };

  // An operand is a file, a tournament's folder, "-" for standard input, or another folder, which stands for
  // the records and tournaments within it, in the order of their names.
  GameInput(const std::vector<std::string>& operands, Wanted wanted);

  // Nothing at the end.
  std::optional<FoundGame> next();
  // Reports a game that the command cannot use, as a bad one is reported.
  void refuse(const FoundGame& game, const Error& error) { fail(game.place + ": " + error.message); }
  // The exit status: a failure once anything has been reported as bad.
  int status() const;

  // Every file and tournament that is read, on which no output may land.
  std::vector<std::string> sources() const;

 private:
  struct Source {
    std::string path;
    bool was_named = true;  // a file that only lies in a named folder need not be a record
  };

  void add_folder(const std::string& folder);
  bool open_next_source();
  std::optional<FoundGame> next_in_source();
  void fail(const std::string& message);

  Wanted wanted_;
  std::vector<Source> sources_;
  std::size_t opened_ = 0;
  std::ifstream file_;
  std::optional<GameReader> reader_;
  std::uint64_t number_ = 0;
  std::uint64_t left_out_ = 0;
  bool has_found_ = false;
  bool has_failed_ = false;
};

}  // namespace ringside::cli
