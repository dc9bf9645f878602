// Variations and comments: a tree with a node for each action, which grows from a game's start.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules/action.h"
#include "platform/result.h"

namespace ringside {

// How deep a record's parentheses may go.
inline constexpr std::size_t kMaxNesting = 100;
Error nested_too_deep();

// Whoever adds an action has checked that it is legal.
class GameTree {
 public:
  using Index = std::size_t;
  static constexpr Index kStart = 0;

  struct Node {
    Action action;
    std::string comment;          // on the position after the action
    std::vector<Index> children;  // the first continues this node's own line
  };

  const Node& operator[](Index index) const { return nodes_[index]; }
  bool is_empty() const { return nodes_.size() == 1 && nodes_[kStart].comment.empty(); }

  // These give the node at the end, and add only what is new.
  Index add(Index parent, Action action);
  Index add_line(std::span<const Action> actions);
  // Also puts the line first at every fork. Whatever follows its end goes on past the game.
  Index make_main_line(std::span<const Action> actions);

  // A second comment goes on a line of its own.
  void add_comment(Index index, std::string_view text);

 private:
  std::vector<Node> nodes_ = std::vector<Node>(1);
};

}  // namespace ringside
