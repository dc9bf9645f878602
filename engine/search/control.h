// Deciding when a search ends: by its limits, or by a word from outside.
#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "engine/search/time_budget.h"

namespace ringside {

class SearchControl {
 public:
  // Starts the clock. No search may be running.
  void begin(const Position& position, const Limits& limits, Milliseconds overhead);
  // Until the next begin(), `should_stop` is asked now and then, on this thread only. True acts as stop().
  void poll_with(std::function<bool()> should_stop);

  // From any thread.
  void stop();
  void ponder_hit();
  // Whether only stop() or ponder_hit() can bring an answer.
  bool is_held() const { return !stop_requested_ && (endless_ || pondering_); }
  // Sleeps while is_held().
  void wait_for_release();

  // For the search's threads. halt() ends the work, but unlike stop() does not release the answer.
  void halt() { halted_.store(true, std::memory_order_relaxed); }
  bool is_halted() const { return halted_.load(std::memory_order_relaxed); }
  // Adds a thread's new nodes to the total, and halts if the nodes or the time have run out.
  void add_nodes(std::uint64_t count);
  // How many nodes a thread may search before its next add_nodes(); from 1 to `most`.
  std::uint64_t nodes_until_check(std::uint64_t most) const;
  std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }
  Microseconds elapsed() const;

  // Whether the search plays against a clock or a move time, and so should not dwell on a settled choice.
  bool is_timed() const { return budget_.maximum && !pondering_; }
  // Whether `share` of the target time is gone.
  bool has_used(double share) const;

 private:
  using Clock = std::chrono::steady_clock;

  void poll();

  std::function<bool()> should_stop_;
  std::thread::id polling_thread_;
  Clock::time_point start_;
  TimeBudget budget_;
  std::optional<std::uint64_t> node_limit_;
  bool endless_ = false;
  std::atomic<Microseconds> pondered_{};
  std::atomic<bool> pondering_ = false;
  std::atomic<bool> stop_requested_ = false;
  std::atomic<bool> halted_ = false;
  // Apart from the flags, which every thread reads all the time.
  alignas(64) std::atomic<std::uint64_t> nodes_ = 0;
  std::mutex mutex_;
  std::condition_variable released_;
};

}  // namespace ringside
