#include "records/record.h"

#include <fmt/format.h>

#include <algorithm>

#include "platform/text.h"
#include "records/record_text.h"

namespace ringside {

Error nested_too_deep() { return {fmt::format("variations are nested past the limit of {}", kMaxNesting)}; }

GameTree::Index GameTree::add(Index parent, Action action) {
  for (const Index child : nodes_[parent].children) {
    if (nodes_[child].action == action) return child;
  }
  nodes_[parent].children.push_back(nodes_.size());
  nodes_.push_back({action});
  return nodes_.size() - 1;
}

GameTree::Index GameTree::add_line(std::span<const Action> actions) {
  Index node = kStart;
  for (const Action action : actions) node = add(node, action);
  return node;
}

GameTree::Index GameTree::make_main_line(std::span<const Action> actions) {
  Index node = kStart;
  for (const Action action : actions) {
    const Index child = add(node, action);
    std::vector<Index>& siblings = nodes_[node].children;
    const auto place = std::ranges::find(siblings, child);
    std::rotate(siblings.begin(), place, place + 1);
    node = child;
  }
  return node;
}

void GameTree::add_comment(Index index, std::string_view text) {
  std::string& comment = nodes_[index].comment;
  if (!comment.empty() && !text.empty()) comment += '\n';
  comment += text;
}

void GameTree::annotate(Index index, std::string_view text) {
  nodes_[index].annotation = text.substr(0, std::min<std::size_t>(text.find_first_not_of("!?"), 2));
}

std::string Record::tag(std::string_view name) const {
  for (const Tag& each : tags) {
    if (equals_ignoring_case(each.name, name)) return each.value;
  }
  return "";
}

void Record::set_tag(std::string_view name, std::string_view value) {
  const auto known =
      std::ranges::find_if(tags, [name](const Tag& each) { return equals_ignoring_case(each.name, name); });
  if (known == tags.end()) {
    tags.push_back({std::string(name), std::string(value)});
  } else if (known->value != value) {
    known->value.append("; ").append(value);
  }
}

std::vector<std::string> Record::comments() const {
  GameTree tree = notes;
  GameTree::Index node = GameTree::kStart;
  std::vector<std::string> texts = {tree[node].comment};
  for (const Action action : game.actions()) {
    node = tree.add(node, action);
    texts.push_back(tree[node].comment);
  }
  return texts;
}

std::optional<Outcome> parse_result(std::string_view text) {
  for (const Outcome outcome : {Outcome::kNone, Outcome::kDraw}) {
    if (text == result_text(outcome)) return outcome;
  }
  if (text.size() != 3 || !is_digit(text[0]) || text[1] != '-' || !is_digit(text[2])) return std::nullopt;
  if (text[0] == text[2]) return Outcome::kDraw;
  return text[0] > text[2] ? Outcome::kWhiteWins : Outcome::kBlackWins;
}

}  // namespace ringside
