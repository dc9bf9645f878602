// What `match`, `rate` and `tune` share: their flags, and showing a run.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "cli/flags.h"
#include "cli/output_guard.h"
#include "match/setup.h"
#include "match/standings.h"
#include "match/workers.h"

namespace ringside::cli {

class RunFlags {
 public:
  // `add_own` adds the command's own flags, which include --engine and --rounds; it may be called again.
  // False if --help has been printed.
  [[nodiscard]] bool parse(const std::string& usage, const std::string& description,
                           const Arguments& arguments, const std::function<void(Flags&)>& add_own);
  // For `add_own`.
  void add_rounds(Flags& flags, std::int64_t most, const std::string& help);
  void add_variant_and_adjudication(Flags& flags);
  void add_tournament_flags(Flags& flags);

  // Prints the warnings, and refuses an output that would overwrite something.
  void prepare(const EngineFiles& files, const std::vector<std::string>& warnings) const;
  // Opens the log. `say` shows a line.
  RunOptions options(const EngineFiles& files, const std::function<void(const std::string&)>& say);
  ChangedFiles changed_files() const {
    return allow_changed_ ? ChangedFiles::kAllowed : ChangedFiles::kRefused;
  }

  MatchSettings settings;

 private:
  using Groups = std::vector<std::vector<std::string>>;

  void add_common(Flags& flags);
  void finish_settings();

  std::int64_t rounds_ = 0;
  std::int64_t seed_ = -1;
  int book_length_ = -1;
  std::string variant_;
  std::string shard_;
  Groups each_;
  Groups sprt_;
  Groups adjudication_;
  int concurrency_ = 1;
  std::string log_path_;
  std::string config_;
  bool allow_changed_ = false;
  OutputGuard guard_;
  std::unique_ptr<MatchLog> log_;
};

struct PlayedTournament {
  Standings standings;
  Shard shard;
  SprtVerdict verdict;

  // Throws if it was stopped.
  void expect_finished() const;
};

// Refuses whatever it can before it makes the folder, and then plays the games that are missing, until they
// are done or it is stopped.
PlayedTournament play_tournament(const MatchPlan& plan, RunFlags& given);

}  // namespace ringside::cli
