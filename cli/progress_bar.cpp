#include "cli/progress_bar.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <utility>

namespace ringside::cli {
namespace {

constexpr int kBarWidth = 24;
constexpr std::chrono::milliseconds kTerminalInterval{100};
constexpr std::chrono::milliseconds kLogInterval{30'000};
constexpr const char* kEraseLine = "\r\x1b[K";

}  // namespace

std::string progress_text(std::uint64_t done, std::uint64_t total, std::chrono::seconds time_left) {
  const double share =
      total == 0 ? 1.0 : std::min(1.0, static_cast<double>(done) / static_cast<double>(total));
  return fmt::format("[{:<{}}] {:3.0f}%  {}/{}  {}:{:02} left",
                     std::string(static_cast<std::size_t>(share * kBarWidth), '#'), kBarWidth, share * 100,
                     done, total, time_left.count() / 60, time_left.count() % 60);
}

ProgressBar::ProgressBar(std::string label, std::uint64_t total, std::uint64_t done)
    : label_(std::move(label)), total_(total), done_at_start_(done) {}

void ProgressBar::update(std::uint64_t done, const std::string& note) {
  const Clock::time_point now = Clock::now();
  if (now - last_shown_ < (on_terminal_ ? kTerminalInterval : kLogInterval) || done <= done_at_start_) return;
  last_shown_ = now;
  if (!on_terminal_) {
    fmt::print(stderr, "{}: {} of {} {}\n", label_, done, total_, note);
    return;
  }
  const double share_left =
      static_cast<double>(total_ - std::min(done, total_)) / static_cast<double>(done - done_at_start_);
  const auto time_left = std::chrono::duration_cast<std::chrono::seconds>((now - start_) * share_left);
  fmt::print(stderr, "{}{} {}  {}", kEraseLine, label_, progress_text(done, total_, time_left), note);
  drawn_ = true;
}

void ProgressBar::clear() {
  if (std::exchange(drawn_, false)) std::fputs(kEraseLine, stderr);
}

}  // namespace ringside::cli
