#include "match/levels.h"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "engine/options.h"

namespace ringside {
namespace {

// From level 1 up: the sums of the steps in docs/strength.md. The last level has no limit, and so no Elo, of
// its own.
constexpr std::array<int, kMaxLevel - 1> kLevelElo = {
    0, 141, 324, 480, 661, 781, 901, 1037, 1173, 1347, 1555, 1694, 1865, 2018, 2200, 2368, 2580, 2771, 2901};

}  // namespace

Tournament tournament_on_levels(Player player, const std::string& program) {
  Tournament tournament{.gauntlet = true, .ladder = {kLevelElo.begin(), kLevelElo.end()}};
  tournament.players.push_back(std::move(player));
  for (std::size_t level = 1; level <= kLevelElo.size(); ++level) {
    // A level stops at its own number of nodes, however long a busy machine takes over them.
    const Keys keys = {{"cmd", program},        {"name", fmt::format("level {}", level)},
                       {"option.Hash", "16"},   {"option.Level", std::to_string(level)},
                       {"nodes", "1000000000"}, {"timeout", "600000"},
                       {"startup", "600000"}};
    tournament.players.push_back(parse_player(keys).or_throw());
  }
  return tournament;
}

}  // namespace ringside
