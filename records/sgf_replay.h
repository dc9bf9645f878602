// Follows the commands of a Boardspace game. They are clicks, not actions: most can be taken back until Done.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "records/draft.h"
#include "records/sgf_header.h"

namespace ringside {

// The value of a P0 or P1 property.
class SgfCommand {
 public:
  explicit SgfCommand(const Written& written);
  SgfCommand(const SgfCommand&) = delete;
  SgfCommand& operator=(const SgfCommand&) = delete;

  const Written& written() const { return written_; }
  // In lower case, and empty if there is none.
  std::string_view verb() const { return words_.empty() ? "" : words_.front(); }
  std::span<const std::string_view> operands() const { return std::span(words_).subspan(1); }

 private:
  Written written_;
  std::string plain_;
  std::vector<std::string_view> words_;  // in plain_, without the node's number
};

// One line of play. It is small, so that each variation can start from a copy.
class SgfReplay {
 public:
  SgfReplay(const SgfHeader& header, Variant variant) : header_(&header), draft_(variant) {}

  void restart(Variant variant) { draft_.record().game = Game(Position(Rules{variant})); }
  void take_command(SgfPlayer player, const SgfCommand& command);
  // Plays the action that waits for Done, if there is one.
  void commit();
  // At the end of the main line.
  void finish();

  const Record& record() const { return draft_.record(); }
  const std::vector<Action>& actions() const { return record().game.actions(); }
  const std::optional<Draft::Fault>& fault() const { return draft_.fault(); }

 private:
  using Words = std::span<const std::string_view>;

  struct Pending {
    SgfPlayer player = 0;
    Action action;
    Written written;
  };

  // False if the verb does not end a game.
  bool take_ending(SgfPlayer player, std::string_view verb);
  Status take_click(SgfPlayer player, std::string_view verb, Words operands, const Written& command);
  Status drop(SgfPlayer player, Point point, const Written& command);
  void pick(Point point);
  Status propose(SgfPlayer player, const Result<Action>& action, const Written& command);
  void done();
  Side side_of(SgfPlayer player) const {
    return player == first_mover_.value_or(0) ? Side::kWhite : Side::kBlack;
  }

  const SgfHeader* header_;
  Draft draft_;
  std::optional<SgfPlayer> first_mover_;
  std::optional<Pending> pending_;
  std::optional<Point> lifted_ring_;  // where the ring in the player's hand came from
  std::optional<SgfPlayer> resigning_;
  bool has_dones_ = false;
  bool editing_ = false;
};

}  // namespace ringside
