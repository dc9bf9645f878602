// Choosing games by their players, result, ending, date and positions.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "records/explorer.h"
#include "records/record.h"

namespace ringside {

// Equal for names that differ only in the case of their letters, or in spaces at their ends.
std::string name_key(std::string_view name);
// By name_key(), so in a game of Lee against lee both sides do.
bool plays(const Record& record, Side side, std::string_view name);

// A new filter lets every game pass.
class GameFilter {
 public:
  void set_player(std::string name) { player_ = std::move(name); }
  void set_opponent(std::string name) { opponent_ = std::move(name); }
  // "white" or "black", once there is a player.
  Status set_colour(std::string_view colour);
  // A day, a month or a year, which is itself included. A game with no date is left out.
  Status set_since(std::string_view date) { return set_bound(date, since_); }
  Status set_until(std::string_view date) { return set_bound(date, until_); }
  void set_position(const Position& position) { position_.emplace(position); }
  // Some of white, black, draw and unfinished, or of a record's results such as 1-0, with commas between.
  // Once there is a player, also win and loss.
  Status set_results(std::string_view list);
  // Terminations, such as "time,crash".
  void set_endings(std::string_view list);

  const std::string& player() const { return player_; }
  bool passes(const Record& record) const;

 private:
  static Status set_bound(std::string_view date, std::string& bound);
  bool has_wanted_result(const Record& record, Side players_side) const;
  bool has_wanted_date(const std::string& date) const;

  std::string player_;
  std::string opponent_;
  std::optional<Side> colour_;
  std::string since_;
  std::string until_;
  std::optional<PositionMatcher> position_;
  // Empty for any. A wanted result is one outcome if the player is White, and perhaps another if Black.
  std::vector<PerSide<Outcome>> results_;
  std::vector<std::string> endings_;
};

}  // namespace ringside
