// Tuning an engine's options by games against itself, in a folder that keeps every result. Failures throw
// BadSettings, or std::runtime_error.
#pragma once

#include "match/journal.h"
#include "match/setup.h"
#include "match/statistics/spsa.h"
#include "match/workers.h"

namespace ringside {

inline constexpr std::uint64_t kTuningRounds = 1000;
inline constexpr std::string_view kTuningFileName = "tuning.json";
inline constexpr std::string_view kResultsFileName = "results.jsonl";

struct TuningPlan {
  MatchSettings settings;  // with one engine, and with the rounds, the seed and the variant set
  Player player;
  std::vector<TunedOption> options;
  double rate = Spsa::kDefaultRate;
  Book book;
  EngineFiles files;
  std::vector<std::string> warnings;
};

// Starts the engine once, for the options that it declares. Each of `options` is NAME, or
// NAME=START,STEP,MIN,MAX where any part may be left out. Writes nothing.
TuningPlan plan_tuning(MatchSettings settings, const std::vector<std::string>& options, double rate);

// A tuning folder that is being played into, which no other process can open meanwhile.
class Tuner {
 public:
  // Makes the folder, or takes up the results in it. Refuses one with other settings. `plan` must outlive
  // this.
  Tuner(const TuningPlan& plan, ChangedFiles changed_files);

  // Until all is played or `stop` is raised. `on_game` never overlaps on_warning.
  void run(const RunOptions& options, const Interruption& stop,
           const std::function<void(const StoredGame&)>& on_game);

  const Spsa& spsa() const { return spsa_; }
  std::uint64_t forfeits() const { return forfeits_; }
  bool is_finished() const { return spsa_.games() >= 2 * *plan_.settings.rounds; }
  // A `ringside match` for a POSIX shell, which tests the result against the start.
  std::string test_command() const;

 private:
  void read_results();
  void count(std::uint64_t slot, const Nudges& nudges, int lead, bool is_forfeit);

  const TuningPlan& plan_;
  std::filesystem::path folder_;
  Journal results_;
  Spsa spsa_;
  std::vector<bool> is_played_;           // by slot, from 0
  std::map<std::uint64_t, Nudges> open_;  // by round, for those that are begun and not finished
  std::uint64_t forfeits_ = 0;
};

// Each value's path, the result, and the command that tests it.
std::string text_report(const Tuner& tuner);
std::string json_report(const Tuner& tuner);

}  // namespace ringside
