// The games in files, tournaments and folders, one at a time. What cannot be read is reported, and the rest
// go on.
#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "records/filter.h"
#include "records/reader.h"

namespace ringside {

// The file to read for `path`: its games file if it is a folder, and otherwise itself.
std::filesystem::path games_file_of(const std::filesystem::path& path);

struct FoundGame {
  Record record;
  std::string source;        // its file, or its tournament's folder
  std::uint64_t number = 0;  // in the source, from 1, counting bad games too
  std::string place;         // "file:line"
};

struct Notice {
  std::string message;
  bool is_error = false;  // or else something was left out that is no game
};

struct SourceOptions {
  GameFilter filter;
  std::optional<std::uint64_t> number;  // only this game of each source
  ReadOptions reading;
  std::istream* standard_input = nullptr;  // what the path "-" stands for
};

class GameSources {
 public:
  // A folder stands for its tournament, if it has one, and for the records and tournaments below it, in the
  // order of their names. Folders are listed here, and files are read by next().
  GameSources(const std::vector<std::string>& paths, SourceOptions options,
              std::function<void(const Notice&)> report);
  GameSources(const GameSources&) = delete;
  GameSources& operator=(const GameSources&) = delete;

  // Nothing at the end.
  std::optional<FoundGame> next();
  // Reports a game that the caller cannot use, as a bad one is reported.
  void refuse(const FoundGame& game, const Error& error) { fail(game.place + ": " + error.message); }
  // Whether an error has been reported.
  bool has_failed() const { return has_failed_; }

  // Every file and tournament that is read.
  std::vector<std::string> sources() const;

 private:
  struct Source {
    std::string path;
    bool was_named = true;  // a file that only lies in a named folder need not be a record
  };

  void add_folder(const std::string& folder, std::set<std::filesystem::path>& seen);
  void add_found_file(const std::filesystem::path& path);
  bool open_next_source();
  bool is_passed_over(const Result<Record>& first);
  void name_event_and_round(Record& record) const;
  std::optional<FoundGame> next_in_source();
  void fail(const std::string& message);

  SourceOptions options_;
  std::function<void(const Notice&)> report_;
  std::vector<Source> sources_;
  std::size_t opened_ = 0;
  std::ifstream file_;
  std::optional<RecordReader> reader_;
  std::string event_;                 // the open source's name, if it is a tournament
  std::uint64_t games_in_round_ = 0;  // before any entrant joined; 0 if unknown
  std::uint64_t number_ = 0;
  std::uint64_t left_out_ = 0;
  bool has_met_player_ = false;  // the filter's, in a game that is left out
  bool has_found_ = false;
  bool has_failed_ = false;
};

}  // namespace ringside
