// Builds a record from the parts of a Boardspace game's tree, as the parser meets them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "records/draft.h"
#include "records/sgf_header.h"
#include "records/sgf_replay.h"

namespace ringside {

// It does nothing more once the draft has a fault. Players edit the board freely in their variations, so one
// that stops being a game is only cut short, with a warning.
class SgfGame {
 public:
  explicit SgfGame(Draft& draft) : draft_(draft), line_(header_, draft.position().rules().variant) {}

  // `name` is in lower case.
  void take_property(std::string_view name, const Written& value);
  void end_node();
  void open_branch();
  // The first call ends the main line, and the last one the game.
  void close_branch();

 private:
  void take_command(SgfPlayer player, const Written& command);
  void take_header_property(std::string_view name, const Written& value);
  void report_fault();

  Draft& draft_;
  SgfHeader header_;
  SgfReplay line_;
  std::vector<SgfReplay> forks_;
  GameTree notes_;
  std::vector<std::string> comments_;  // of the present node, whose command may come after them
  bool is_main_line_ = true;
  bool is_leaf_ = true;
};

}  // namespace ringside
