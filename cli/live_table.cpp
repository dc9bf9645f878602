#include "cli/live_table.h"

#include <fmt/format.h>

#include <sstream>
#include <utility>

#include "match/report.h"

namespace ringside::cli {
namespace {

constexpr std::chrono::milliseconds kInterval{200};
// The table is erased by moving up over it, so it must neither scroll away nor wrap.
constexpr int kMostLines = 22;
constexpr std::string_view kWrappingOff = "\x1b[?7l";
constexpr std::string_view kWrappingOn = "\x1b[?7h";

}  // namespace

LiveTable::LiveTable(const Standings& standings, std::uint64_t total)
    : standings_(standings), bar_("games", total, standings.games()) {
  draw();
}

void LiveTable::update() {
  const auto now = std::chrono::steady_clock::now();
  if (now - last_updated_ < kInterval) return;
  last_updated_ = now;
  erase();
  draw();
  bar_.update(standings_.games(), on_terminal_ ? "" : '(' + brief_report(standings_) + ')');
}

void LiveTable::say(const std::string& line) {
  erase();
  fmt::print(stderr, "{}\n", line);
  draw();
}

void LiveTable::draw() {
  if (!on_terminal_) return;
  std::istringstream table(live_report(standings_));
  std::string shown;
  for (std::string line; lines_drawn_ < kMostLines && std::getline(table, line); ++lines_drawn_)
    shown += line + '\n';
  fmt::print(stderr, "{}{}{}", kWrappingOff, shown, kWrappingOn);
}

void LiveTable::erase() {
  bar_.clear();
  if (lines_drawn_ > 0) fmt::print(stderr, "\r\x1b[{}A\x1b[J", std::exchange(lines_drawn_, 0));
}

}  // namespace ringside::cli
