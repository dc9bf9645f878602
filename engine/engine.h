// The engine as its front ends see it: options, a position, and searches that report through callbacks.
#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "engine/options.h"
#include "engine/rules/position.h"
#include "engine/search/report.h"

namespace ringside {

std::string_view version();

// One thread owns an Engine; stop() and ponder_hit() may come from any. Engines share nothing, so a process
// can hold many. A call that changes the engine first waits for a limited search, and stops an unlimited one.
class Engine {
 public:
  Engine();
  ~Engine();
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;

  const Options& options() const;
  // A refused option changes nothing. Setting Variant resets the position.
  Status set_option(std::string_view name, std::string_view value);

  // Takes the memory and threads that the options ask for. The first search does it otherwise.
  Status prepare();
  // Forgets earlier searches.
  void new_game();

  const Position& position() const;
  // The search follows the position's own rules.
  void set_position(const Position& position);

  // Starts a search and returns. Unless it is refused, `on_done` is called exactly once. Both callbacks run
  // on the search's thread, and may be empty. Where there are no threads (platform/host.h), the work is done
  // before this returns, and an answer that is held comes from within stop() or ponder_hit().
  Status go(const Limits& limits, ReportCallback on_progress, ReportCallback on_done);
  // Searches on this thread, and starts no other if Threads is 1. `should_stop` is asked on this thread,
  // every few hundred nodes; true acts as stop().
  Result<SearchReport> search(const Limits& limits, ReportCallback on_progress = {},
                              std::function<bool()> should_stop = {});

  // Asks the search to answer now, and does not wait for it.
  void stop();
  void ponder_hit();
  // Returns once no search is running: waits for a limited one, and stops an unlimited one.
  void finish();
  bool is_searching() const;
  // Whether the search will answer only after stop() or ponder_hit().
  bool awaits_stop() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace ringside
