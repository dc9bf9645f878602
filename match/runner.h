// Playing the games that a folder lacks, several at a time.
#pragma once

#include "match/book.h"
#include "match/engine_files.h"
#include "match/folder.h"

namespace ringside {

// No two calls of on_game and on_warning overlap, nor two of on_line. Any may be empty.
struct RunOptions {
  int concurrency = 1;
  // If given, an engine whose files have changed is not started again, and the run fails.
  const EngineFiles* files = nullptr;
  // After the game is stored.
  std::function<void(const StoredGame&, GamePlace)> on_game;
  // Once for each different warning.
  std::function<void(const std::string&)> on_warning;
  // Every line exchanged. `slot` counts from 1.
  std::function<void(std::uint64_t slot, const Player&, Channel, std::string_view line)> on_line;
};

// Returns once all is played, the SPRT has its verdict, or `stop` is raised; the games in progress then are
// dropped. No child is left running, even when it throws. It raises `stop` itself to end early.
void run_tournament(TournamentFolder& folder, const Book& book, const RunOptions& options,
                    const Interruption& stop);

}  // namespace ringside
