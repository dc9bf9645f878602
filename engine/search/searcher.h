// What every kind of search offers.
#pragma once

#include <span>

#include "engine/eval/network.h"
#include "engine/search/control.h"
#include "engine/search/report.h"
#include "engine/search/tuning.h"
#include "engine/support/thread_team.h"

namespace ringside {

// What a searcher borrows for its whole life.
struct SearchResources {
  std::span<std::byte> memory;  // its content is unknown
  ThreadTeam& threads;
  const Network& network;
};

struct SearchTask {
  Position position;            // not a finished game
  std::vector<Action> choices;  // the legal actions to choose among; at least one
  Limits limits;
  int line_count = 1;
  std::uint64_t seed = 0;
  Tuning tuning;
  ReportCallback on_progress;  // may be empty
};

class Searcher {
 public:
  virtual ~Searcher() = default;

  // Returns when `control` halts it or nothing is left to search, always with at least one line.
  virtual SearchReport search(const SearchTask& task, SearchControl& control) = 0;
  // Drops everything learned from earlier searches.
  virtual void forget() = 0;
};

}  // namespace ringside
