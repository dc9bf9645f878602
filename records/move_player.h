// Plays the lines of one game in official notation or the like, with their variations and comments.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "records/move_line.h"
#include "records/record_builder.h"

namespace ringside {

// Within a variation, the builder's game is that variation.
class MovePlayer {
 public:
  explicit MovePlayer(RecordBuilder& builder) : builder_(builder) {}

  void play(const MoveLine& line, std::size_t line_number);
  // Checks what can be checked only at the end.
  void finish();

  bool is_in_variation() const { return depth_ > 0; }
  // Whether a variation has just opened, and has no move yet.
  bool is_at_fork() const { return is_at_fork_; }

 private:
  struct Numbering {
    std::int64_t number = 0;  // the last that was written
    std::size_t actions_before = 0;
  };
  // What a variation interrupts.
  struct Outer {
    Game game;
    std::optional<Numbering> numbering;
    std::size_t line_number = 0;  // of the variation's parenthesis
  };

  void take_mark(const MoveMark& mark, std::size_t line_number);
  void open_variation(std::size_t line_number);
  void close_variation(std::size_t line_number);
  void take_word(const MoveWord& word, std::size_t line_number);
  void take_result(const Written& written, Outcome outcome);
  Status go_to_fork(const MoveWord& first);
  GameTree::Index keep_line();

  RecordBuilder& builder_;
  std::optional<Numbering> numbering_;
  std::vector<Outer> outers_;
  std::size_t depth_ = 0;  // still counted after a fault, to tell where the game ends
  bool is_at_fork_ = false;
  std::vector<std::string> held_comments_;  // for the variation's first move
};

}  // namespace ringside
