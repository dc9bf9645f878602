// What the place where the page runs has to offer beyond Ringside itself. The static site has nothing.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/result.h"
#include "records/record.h"

namespace ringside::gui {

inline constexpr std::string_view kBuiltInEngineName = "Ringside";

struct TournamentSource {
  // Gets a game, or why one cannot be read, and says whether to go on.
  using Visitor = std::function<bool(const Result<Record>&)>;

  std::string name;
  // Reads the games afresh, since the tournament may still be running. Throws if there are none to read.
  std::function<void(const Visitor&)> visit_games;
};

struct Venue {
  std::vector<std::string> outside_engines;  // their names
  std::optional<TournamentSource> tournament;
};

}  // namespace ringside::gui
