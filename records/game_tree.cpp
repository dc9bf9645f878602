#include "records/game_tree.h"

#include <fmt/format.h>

#include <algorithm>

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

}  // namespace ringside
