// Choosing games by player, result and ending.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "records/record.h"

namespace ringside {

// Equal for names that differ only in the case of their letters, or in spaces at their ends.
std::string name_key(std::string_view name);
// By name_key(), so in a game of Lee against lee both sides do.
bool plays(const Record& record, Side side, std::string_view name);
// Someone who has both sides gets White.
std::optional<Side> side_of_player(const Record& record, std::string_view name);

// A new filter lets every game pass.
class GameFilter {
 public:
  void set_player(std::string name) { player_ = std::move(name); }
  // Some of white, black, draw and unfinished, or of a record's results such as 1-0, with commas between.
  // Once there is a player, also win and loss.
  Status set_results(std::string_view list);
  // Terminations, such as "time,crash".
  void set_endings(std::string_view list);

  const std::string& player() const { return player_; }
  bool passes(const Record& record) const;

 private:
  bool has_wanted_result(const Record& record, Side players_side) const;

  std::string player_;
  // Empty for any. A wanted result is one outcome if the player is White, and perhaps another if Black.
  std::vector<PerSide<Outcome>> results_;
  std::vector<std::string> endings_;
};

}  // namespace ringside
