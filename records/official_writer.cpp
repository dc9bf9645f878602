// The official notation: tags, and then each turn on a line, with its variations on the lines below it.

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "records/formats.h"
#include "records/move_line.h"
#include "records/tags.h"
#include "records/turn_notation.h"

namespace ringside {
namespace {

using Index = GameTree::Index;

// Where a line stands, before its next action.
struct TurnCursor {
  Position position;
  std::size_t number = 0;    // of the turn to which that action belongs
  std::vector<Action> turn;  // what that turn has so far

  void play(Action action) {
    const Side side = position.actor();
    position.play(action);
    turn.push_back(action);
    if (position.actor() == side && !position.is_over()) return;
    turn.clear();
    ++number;
  }
};

// Some of a node's children, which start variations.
struct Fork {
  TurnCursor cursor;
  std::span<const Index> children;
};

class TurnsWriter {
 public:
  explicit TurnsWriter(const Record& record)
      : tree_(record.notes), end_(tree_.make_main_line(record.game.actions())) {}

  Result<std::string> write(const TurnCursor& start) {
    if (const std::string& comment = tree_[GameTree::kStart].comment; !comment.empty())
      text_ += '\n' + write_comment(comment);
    std::vector<Fork> forks;
    const std::optional<Index> first = step_from(GameTree::kStart, start, forks);
    write_line(start, first, std::move(forks), 0);
    if (deepest_ > kMaxNesting) return nested_too_deep();
    return text_ + '\n';
  }

 private:
  // The child that continues the line. The others are added to `forks`.
  std::optional<Index> step_from(Index node, const TurnCursor& cursor, std::vector<Fork>& forks) const {
    const std::span<const Index> children = tree_[node].children;
    const bool goes_on = node != end_ && !children.empty();
    const std::span<const Index> others = children.subspan(goes_on ? 1 : 0);
    if (!others.empty()) forks.push_back({cursor, others});
    return goes_on ? std::optional(children.front()) : std::nullopt;
  }

  // Gives the turn's last node. A variation that forks within a turn repeats the turn from its start.
  Index write_turn(TurnCursor& cursor, Index node, std::vector<Fork>& forks) {
    text_ += fmt::format("{}.", cursor.number);
    std::vector<Action> unwritten = cursor.turn;
    while (true) {
      unwritten.push_back(tree_[node].action);
      cursor.play(tree_[node].action);
      const std::string& comment = tree_[node].comment;
      const bool is_last = cursor.turn.empty() || node == end_ || tree_[node].children.empty();
      const std::string remarks =
          tree_[node].annotation + (comment.empty() ? "" : ' ' + write_comment(comment));
      if (is_last || !remarks.empty()) text_ += to_long_form(std::exchange(unwritten, {})) + remarks;
      if (is_last) return node;
      if (!remarks.empty()) text_ += ' ';
      node = step_from(node, cursor, forks).value_or(node);
    }
  }

  // `forks` has the alternatives to `next`.
  void write_line(TurnCursor cursor, std::optional<Index> next, std::vector<Fork> forks, std::size_t depth) {
    deepest_ = std::max(deepest_, depth);
    while (next) {
      if (!text_.ends_with('(')) text_ += depth == 0 ? '\n' : ' ';
      const Index last = write_turn(cursor, *next, forks);
      write_variations(std::exchange(forks, {}), depth + 1);
      next = step_from(last, cursor, forks);
    }
    write_variations(forks, depth + 1);
  }

  void write_variations(const std::vector<Fork>& forks, std::size_t depth) {
    for (const Fork& fork : forks) {
      for (const Index child : fork.children) {
        text_ += depth == 1 ? "\n  (" : " (";
        write_line(fork.cursor, child, {}, depth);
        text_ += ')';
      }
    }
  }

  GameTree tree_;
  Index end_;
  std::string text_;
  std::size_t deepest_ = 0;
};

}  // namespace

Result<std::string> write_official(const Record& record) {
  const Result<std::string> turns =
      TurnsWriter(record).write({record.game.start(), first_turn_number(record.game)});
  if (!turns) return turns.error();
  return write_tags(record) + *turns;
}

}  // namespace ringside
