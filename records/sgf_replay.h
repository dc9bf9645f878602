// What the properties of a Boardspace game mean: its header, and its commands. Those are clicks, not actions:
// most can be taken back until Done.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "records/record_builder.h"

namespace ringside {

using SgfPlayer = std::size_t;  // P0 or P1

// What a game says about itself.
class SgfHeader {
 public:
  // `name` is in lower case. One that we do not know becomes a tag if it is in the root node.
  Status take_property(std::string_view name, const std::string& value, bool is_in_root);
  // `id "name"`, `ranking 1520` or `country Norway`.
  void take_player_fact(SgfPlayer player, std::string_view verb, std::string_view command);

  std::optional<Variant> variant() const { return variant_; }
  std::optional<SgfPlayer> winner() const;
  void complete(Record& record, SgfPlayer white) const;

 private:
  std::optional<Variant> variant_;
  std::array<std::string, 2> names_;
  std::array<std::map<std::string, std::string>, 2> player_facts_;
  std::vector<Tag> tags_;
  std::string date_;
  std::string result_text_;
  std::optional<Outcome> stated_outcome_;
  std::optional<std::string> stated_termination_;
};

// The value of a P0 or P1 property. One object reads all of a game's, which saves allocating for each.
class SgfCommand {
 public:
  SgfCommand() = default;
  SgfCommand(const SgfCommand&) = delete;
  SgfCommand& operator=(const SgfCommand&) = delete;

  void read(const Written& written);

  const Written& written() const { return written_; }
  // In lower case, and empty if there is none.
  std::string_view verb() const { return words_.empty() ? "" : words_.front(); }
  bool tells_of_player() const { return verb() == "id" || verb() == "ranking" || verb() == "country"; }
  std::span<const std::string_view> operands() const { return std::span(words_).subspan(1); }

 private:
  Written written_;
  std::string plain_;
  std::vector<std::string_view> words_;  // in plain_, without the node's number
};

// One line of play. It is small, so that each variation can start from a copy.
class SgfReplay {
 public:
  SgfReplay(const SgfHeader& header, Variant variant) : header_(&header), builder_(variant) {}

  void restart(Variant variant) { builder_.record().game = Game(Position(Rules{variant})); }
  void take_command(SgfPlayer player, const SgfCommand& command);
  // Plays the action that waits for Done, if there is one.
  void commit();
  // At the end of the main line.
  void finish();

  const Record& record() const { return builder_.record(); }
  const std::vector<Action>& actions() const { return record().game.actions(); }
  const std::optional<RecordBuilder::Fault>& fault() const { return builder_.fault(); }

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
  RecordBuilder builder_;
  std::optional<SgfPlayer> first_mover_;
  std::optional<Pending> pending_;
  std::optional<Point> lifted_ring_;  // where the ring in the player's hand came from
  std::optional<SgfPlayer> resigning_;
  bool has_dones_ = false;
  bool editing_ = false;
};

}  // namespace ringside
