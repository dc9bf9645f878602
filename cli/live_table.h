// A running tournament on standard error: its table and a bar on a terminal, and a plain line now and then
// anywhere else.
#pragma once

#include "cli/progress_bar.h"
#include "match/standings.h"

namespace ringside::cli {

class LiveTable {
 public:
  // `total` is the number of games that the standings will reach.
  LiveTable(const Standings& standings, std::uint64_t total);
  ~LiveTable() { erase(); }
  LiveTable(const LiveTable&) = delete;
  LiveTable& operator=(const LiveTable&) = delete;

  // Cheap enough to call after each game.
  void update();
  // A line that stays, above the table.
  void say(const std::string& line);

 private:
  void draw();
  void erase();

  const Standings& standings_;
  ProgressBar bar_;
  bool on_terminal_ = standard_error_is_terminal();
  int lines_drawn_ = 0;
  std::chrono::steady_clock::time_point last_updated_;
};

}  // namespace ringside::cli
