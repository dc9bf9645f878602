// Follows the commands of a Boardspace game. They are clicks, not actions: most can be taken back until Done.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "records/draft.h"

namespace ringside {

class SgfReplay {
 public:
  explicit SgfReplay(Draft& draft) : draft_(draft) {}

  // `name` is in lower case.
  void take_property(std::string_view name, const Written& value);
  void finish();

 private:
  using Words = std::span<const std::string_view>;
  using Player = std::size_t;  // P0 or P1

  struct Pending {
    Player player = 0;
    Action action;
    Written written;
  };

  void take_command(Player player, const Written& command);
  // False if the verb does not end a game.
  bool take_ending(Player player, std::string_view verb);
  Status take_click(Player player, std::string_view verb, Words operands, const Written& command);
  Status drop(Player player, Point point, const Written& command);
  void pick(Point point);
  Status propose(Player player, const Result<Action>& action, const Written& command);
  void commit();
  void done();
  Side side_of(Player player) const {
    return player == first_mover_.value_or(0) ? Side::kWhite : Side::kBlack;
  }
  std::optional<Player> winner_in_result_text() const;

  Draft& draft_;
  std::array<std::string, 2> names_;
  std::string result_text_;
  std::optional<Outcome> stated_outcome_;
  std::optional<std::string> stated_termination_;
  std::optional<Player> first_mover_;
  std::optional<Pending> pending_;
  std::optional<Point> lifted_ring_;  // where the ring in the player's hand came from
  std::optional<Player> resigning_;
  bool has_dones_ = false;
  bool editing_ = false;
};

}  // namespace ringside
