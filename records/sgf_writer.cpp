// SGF that Boardspace replays to the same position, and never to another result.

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <span>

#include "records/formats.h"
#include "records/record_text.h"
#include "records/tags.h"

namespace ringside {
namespace {

using Index = GameTree::Index;

// "G 11"
std::string point_text(Point point) {
  const Coordinates place = coordinates_of(point);
  return fmt::format("{} {}", static_cast<char>('A' + place.column), place.row + 1);
}

std::string command_for(Side side, Action action) {
  const char colour = side == Side::kWhite ? 'w' : 'b';
  switch (action.kind()) {
    case ActionKind::kPlace: return fmt::format("place {}r {}", colour, point_text(action.point()));
    case ActionKind::kMove:
      return fmt::format("move {} {}", point_text(action.from()), point_text(action.to()));
    case ActionKind::kRemoveRow:
      return fmt::format("remove {} {} {}", colour, point_text(action.from()), point_text(action.to()));
    case ActionKind::kRemoveRing: return fmt::format("remove {}r {}", colour, point_text(action.point()));
    case ActionKind::kPass:
    case ActionKind::kNone: break;
  }
  return "Pass";
}

std::optional<Side> winner_of(Outcome outcome) {
  if (outcome == Outcome::kNone || outcome == Outcome::kDraw) return std::nullopt;
  return outcome == Outcome::kWhiteWins ? Side::kWhite : Side::kBlack;
}

// Empty if there is none.
std::string_view property_for(std::span<const SgfName> names, std::string_view meaning) {
  const auto found = std::ranges::find(names, meaning, &SgfName::meaning);
  return found == names.end() ? "" : found->property;
}

std::string root_properties(const Record& record) {
  const bool is_blitz = record.game.start().rules().variant == Variant::kBlitz;
  std::string text = fmt::format("CM[0,1]\nSU[Yinsh{}]\n", is_blitz ? "-Blitz" : "");
  if (const std::string& date = record.date_text.empty() ? record.date : record.date_text; !date.empty())
    text += fmt::format("DT[{}]\n", escape(date, "]"));
  if (const std::optional<Side> winner = winner_of(record.outcome())) {
    text += fmt::format("RE[Game won by {}]\n", escape(record.name_of(*winner), "]"));
  } else if (record.outcome() == Outcome::kDraw) {
    text += "RE[The game is a draw]\n";
  }
  // RE is free text, so an ending that the moves do not show gets properties of our own.
  if (!record.game.position().is_over()) {
    if (record.outcome() != Outcome::kNone)
      text += fmt::format("OUTCOME[{}]\n", result_text(record.outcome()));
    if (!record.termination().empty())
      text += fmt::format("TERMINATION[{}]\n", escape(record.termination(), "]"));
  }
  for (const Tag& tag : kept_tags(record)) {
    // A date that is written as it was read has its time in it.
    if (tag == Tag{"Time", record.time} && !record.date.empty() && !record.date_text.empty()) continue;
    const std::string_view property = property_for(kSgfTags, tag.name);
    text += property.empty() ? fmt::format("TAG[{} {}]\n", tag.name, escape(tag.value, "[]"))
                             : fmt::format("{}[{}]\n", property, escape(tag.value, "[]"));
  }
  for (const Side side : kSides) {
    text += fmt::format("P{}[id \"{}\"]\n", static_cast<int>(side), escape(record.names[side], "]\""));
  }
  return text;
}

// Where a line stands, before its next node.
struct NodeCursor {
  Position position;
  int number = 0;
};

class NodesWriter {
 public:
  explicit NodesWriter(const Record& record)
      : record_(record), tree_(record.notes), end_(tree_.make_main_line(record.game.actions())) {}

  Result<std::string> write() {
    NodeCursor cursor{record_.game.start()};
    if (const std::string& comment = tree_[GameTree::kStart].comment; !comment.empty())
      text_ += comment_property(comment) + '\n';
    text_ += node_for(cursor, Side::kWhite, "Start White") + '\n';
    write_below(GameTree::kStart, cursor, 1);
    if (deepest_ > kMaxNesting) return nested_too_deep();
    return text_;
  }

 private:
  static std::string node_for(NodeCursor& cursor, Side side, std::string_view command) {
    return fmt::format("; P{}[{} {}]", static_cast<int>(side), cursor.number++, command);
  }

  // The opening bracket is escaped too, so that no comment can look like the start of the next game.
  static std::string comment_property(std::string_view comment) {
    return comment.empty() ? "" : "C[" + escape(comment, "[]", "\n\t") + ']';
  }

  void write_action(Index node, NodeCursor& cursor) {
    const Side side = cursor.position.actor();
    text_ += node_for(cursor, side, command_for(side, tree_[node].action));
    text_.append(property_for(kSgfAnnotations, tree_[node].annotation)) += '\n';
    text_ += node_for(cursor, side, "Done") + comment_property(tree_[node].comment) + '\n';
    cursor.position.play(tree_[node].action);
  }

  // Boardspace applies both commands to whoever's turn it is, whichever player they are written for. Any
  // other ending stands in the root's properties alone.
  std::string ending(NodeCursor cursor) const {
    const std::optional<Side> winner = winner_of(record_.outcome());
    const Side actor = cursor.position.actor();
    if (record_.termination() == kLossOnTime && winner == actor)
      return node_for(cursor, actor, "WinOnTime") + '\n';
    if (record_.termination() != kResignation || winner != opponent(actor)) return "";
    const std::string resignation = node_for(cursor, actor, "Resign") + '\n';
    return resignation + node_for(cursor, actor, "Done") + '\n';
  }

  void write_below(Index node, NodeCursor cursor, std::size_t depth) {
    deepest_ = std::max(deepest_, depth);
    while (node != end_ && tree_[node].children.size() == 1) {
      node = tree_[node].children.front();
      write_action(node, cursor);
    }
    if (node == end_) {
      const std::string last = ending(cursor);
      // The first branch is the main line, so even an empty one has to stand before those that go on.
      text_ += tree_[node].children.empty() ? last : '(' + (last.empty() ? ";" : last) + ")\n";
    }
    for (const Index child : tree_[node].children) {
      NodeCursor branch = cursor;
      text_ += '(';
      write_action(child, branch);
      write_below(child, branch, depth + 1);
      text_ += ")\n";
    }
  }

  const Record& record_;
  GameTree tree_;
  Index end_;
  std::string text_;
  std::size_t deepest_ = 0;
};

}  // namespace

Result<std::string> write_sgf(const Record& record) {
  if (!record.game.starts_from_empty_board()) {
    return Error{"SGF cannot hold a game that starts from a set position; official notation and actions can"};
  }
  const Result<std::string> nodes = NodesWriter(record).write();
  if (!nodes) return nodes.error();
  const std::string body = root_properties(record) + *nodes;
  // SGF's default is Latin-1.
  return fmt::format("(;\nGM[24]VV[2]{}\n{})\n", is_ascii(body) ? "" : "CA[UTF-8]", body);
}

}  // namespace ringside
