// A game with what is known about it, whichever format it came from.
#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules/game.h"

namespace ringside {

// How deep a record's parentheses may go.
inline constexpr std::size_t kMaxNesting = 100;
Error nested_too_deep();

// Variations and comments: a node for each action, from a game's start. Whoever adds an action has checked
// that it is legal.
class GameTree {
 public:
  using Index = std::size_t;
  static constexpr Index kStart = 0;

  struct Node {
    Action action;
    std::string comment;          // on the position after the action
    std::string annotation;       // of the action: !, ?, !!, ??, !? or ?!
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
  // Takes the first two of the marks ! and ? that `text` starts with.
  void annotate(Index index, std::string_view text);

 private:
  std::vector<Node> nodes_ = std::vector<Node>(1);
};

// How a player in a tournament came to an action. It is empty for an action of the opening, or a later one of
// a turn that was sent whole.
struct ActionNote {
  std::string score;  // for that player, like "cp 12" or "mate -3"; empty if it gave none
  std::optional<int> depth;
  std::optional<std::chrono::microseconds> time;

  bool operator==(const ActionNote&) const = default;
};

struct Tag {
  std::string name;
  std::string value;

  bool operator==(const Tag&) const = default;
};

inline constexpr std::string_view kResignation = "resignation";
inline constexpr std::string_view kLossOnTime = "time";

struct Record {
  Game game;
  PerSide<std::string> names;  // in UTF-8; empty if unknown
  // For a game that was decided off the board. Once the position is over, it has the last word.
  Outcome declared_outcome = Outcome::kNone;
  std::string declared_termination;  // such as "resignation", "time", "crash" or "illegal"
  std::string date;                  // "2026-03-19", "2026-03" or "2026"; empty if unknown
  // The date as it was written, where that says more: Boardspace's time zone, or a form that is unknown.
  std::string date_text;
  std::size_t opening_length = 0;  // the first actions, which a book chose and not the players
  GameTree notes;    // empty unless there are variations or comments; `game` says which line is the main one
  std::string time;  // of day, as the record's own clock had it: "19:37:27"; empty if unknown
  std::vector<Tag> tags;                 // what has no field here, such as Event, Site and Round
  std::vector<ActionNote> action_notes;  // one for each action of a tournament's game; else empty
  std::uint64_t slot = 0;                // a tournament's game's place in its schedule, from 1; else 0

  Outcome outcome() const { return game.position().is_over() ? game.position().outcome() : declared_outcome; }
  // Empty if the game is unfinished, or the record does not say.
  std::string termination() const {
    return game.position().is_over() ? std::string(to_string(game.position().ending()))
                                     : declared_termination;
  }

  // The player's name, or else their colour.
  std::string name_of(Side side) const {
    return names[side].empty() ? std::string(side_name(side)) : names[side];
  }

  // Empty if there is none. Names are in any letter case.
  std::string tag(std::string_view name) const;
  // A second value for one name is joined to the first.
  void set_tag(std::string_view name, std::string_view value);

  // Those of the main line, most of them empty: one on the start, and then one after each action.
  std::vector<std::string> comments() const;
};

// In the order of Outcome.
inline constexpr std::array<std::string_view, 4> kResultTexts = {"*", "1-0", "0-1", "1/2-1/2"};

constexpr std::string_view result_text(Outcome outcome) {
  return kResultTexts[static_cast<std::size_t>(outcome)];
}
// Also takes a score in rings, such as "3-2".
std::optional<Outcome> parse_result(std::string_view text);

}  // namespace ringside
