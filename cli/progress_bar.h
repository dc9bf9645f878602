// Progress on standard error: a bar on a terminal, and a plain line now and then anywhere else.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>

#include "platform/own_process.h"

namespace ringside::cli {

// "[#####     ]  50%  5/10  0:12 left"
std::string progress_text(std::uint64_t done, std::uint64_t total, std::chrono::seconds time_left);

class ProgressBar {
 public:
  // `done` is the work that an earlier run finished, which says nothing about the rate.
  ProgressBar(std::string label, std::uint64_t total, std::uint64_t done = 0);
  ~ProgressBar() { clear(); }
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  // Cheap enough to call for each piece of work.
  void update(std::uint64_t done, const std::string& note = "");
  // Makes room for other output; the next update draws the bar again.
  void clear();

 private:
  using Clock = std::chrono::steady_clock;

  std::string label_;
  std::uint64_t total_;
  std::uint64_t done_at_start_;
  bool on_terminal_ = standard_error_is_terminal();
  bool drawn_ = false;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_shown_ = start_;
};

}  // namespace ringside::cli
