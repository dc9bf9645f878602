// The subcommands. Each returns its exit status, or throws: UsageError for status 2, anything else for 1.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace ringside::cli {

inline constexpr int kExitDone = 0;
inline constexpr int kExitFailed = 1;
inline constexpr int kExitBadUsage = 2;

class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The words after the subcommand's name.
using Arguments = std::vector<std::string>;

// The engine
int run_ugi();
int run_play(const Arguments& arguments);
int run_solve(const Arguments& arguments);
int run_bench(const Arguments& arguments);
int run_perft(const Arguments& arguments);

// Tournaments and other bots' protocols
int run_match(const Arguments& arguments);
int run_report(const Arguments& arguments);
int run_rate(const Arguments& arguments);
int run_tune(const Arguments& arguments);
int run_ratings(const Arguments& arguments);
int run_suite(const Arguments& arguments);
int run_check(const Arguments& arguments);
int run_book(const Arguments& arguments);
int run_col333(const Arguments& arguments);
int run_codingame(const Arguments& arguments);

// Training
int run_selfplay(const Arguments& arguments);
int run_train(const Arguments& arguments);

// Records and reviews
int run_analyze(const Arguments& arguments);
int run_convert(const Arguments& arguments);
int run_explore(const Arguments& arguments);
int run_games(const Arguments& arguments);
int run_puzzles(const Arguments& arguments);

// The browser
int run_gui(const Arguments& arguments);

}  // namespace ringside::cli
