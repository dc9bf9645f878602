#include "engine/search/mcts/tree.h"

#include <algorithm>
#include <cstring>
#include <tuple>

namespace ringside::mcts {
namespace {

// Two whole turns, each with a row.
constexpr int kDeepestReuse = 6;
// One part in this many of the memory is kept for compact().
constexpr std::size_t kScratchShare = 32;

void move_nodes(Node* target, const Node* source, std::size_t count) {
  std::memmove(static_cast<void*>(target), source, count * sizeof(Node));
}

// Markers leave the board only with a row, which scores. This spares find() nearly all of the tree.
bool can_lead_to(const Position& position, const Position& wanted) {
  const auto scores = [](const Position& each) {
    return each.score(Side::kWhite) + each.score(Side::kBlack);
  };
  const Bitboard lost = position.board().markers() & ~wanted.board().markers() & kLayout.columns;
  const int rows = scores(wanted) - scores(position) + (wanted.phase() == Phase::kRemoveRing ? 1 : 0);
  const auto progress = [&](const Position& each) {
    const int removed = scores(each) + (each.phase() == Phase::kRemoveRing ? 1 : 0);
    return each.rings_placed() + each.marker_count() + kRowLength * removed;
  };
  return progress(position) <= progress(wanted) && lost.count() <= kRowLength * rows;
}

}  // namespace

void Node::reset(Action chosen) {
  visits.store(0, std::memory_order_relaxed);
  reward.store(0, std::memory_order_relaxed);
  first_child.store(kUnexpanded, std::memory_order_relaxed);
  proof.store(kUnproven, std::memory_order_relaxed);
  action = chosen;
  prior = 0;
  first_guess = kWinReward / 2;
  child_count = 0;
}

double Node::mean_result() const {
  const std::uint64_t count = visits.load(std::memory_order_relaxed);
  if (count == 0) return static_cast<double>(first_guess) / kWinReward;
  return static_cast<double>(reward.load(std::memory_order_relaxed)) /
         static_cast<double>(count * kWinReward);
}

std::vector<Standing> best_first(std::span<const Node> children, std::optional<double> doubt) {
  const auto rank = [doubt](const Standing& each) {
    const auto visits = static_cast<double>(each.visits);
    const double merit = doubt ? each.mean - *doubt / std::sqrt(visits + 1) : visits;
    return std::tuple(is_proven(each.proof) ? each.proof : 0, merit, each.mean);
  };
  std::vector<Standing> standings(children.begin(), children.end());
  std::stable_sort(standings.begin(), standings.end(),
                   [&](const Standing& one, const Standing& other) { return rank(one) > rank(other); });
  // A proven draw is better than an action that is expected to lose.
  const auto losing = std::ranges::find_if(standings, [](const Standing& each) { return each.value() < 0; });
  std::stable_partition(losing, standings.end(), [](const Standing& each) { return each.is_drawn(); });
  return standings;
}

Tree::Tree(std::span<std::byte> memory) {
  use_memory(memory);
  clear();
}

void Tree::use_memory(std::span<std::byte> memory) {
  const std::size_t scratch = memory.size() / kScratchShare;
  moves_ = {reinterpret_cast<Move*>(memory.data()), scratch / sizeof(Move)};
  nodes_ = {reinterpret_cast<Node*>(memory.data() + scratch),
            std::min<std::size_t>((memory.size() - scratch) / sizeof(Node), UINT32_MAX)};
}

void Tree::move_to(std::span<std::byte> memory) {
  const Node* const old_nodes = nodes_.data();
  use_memory(memory);
  move_nodes(nodes_.data(), old_nodes, used_);
}

void Tree::clear() {
  root_ = kRootHome;
  used_ = kRootHome + 1;
  root().reset({});
}

int Tree::permille_full() const {
  return static_cast<int>(std::min<std::uint64_t>(1000, 1000 * (used_ + kMaxActions) / nodes_.size()));
}

std::vector<Action> Tree::line_from(const Node& first, std::optional<double> doubt) const {
  std::vector<Action> actions{first.action};
  for (auto children = children_of(first); !children.empty();) {
    const Standing best = best_first(children, doubt).front();
    if (best.visits == 0) break;
    actions.push_back(best.node->action);
    children = children_of(*best.node);
  }
  return actions;
}

std::span<Node> Tree::reserve_children(Node& leaf, int count) {
  if (!has_room_for(1)) return {};
  std::uint32_t expected = Node::kUnexpanded;
  if (!leaf.first_child.compare_exchange_strong(expected, Node::kBeingExpanded)) return {};
  const std::uint64_t first = used_.fetch_add(count, std::memory_order_relaxed);
  if (first + count <= nodes_.size()) return nodes_.subspan(first, count);
  leaf.first_child.store(Node::kUnexpanded);
  return {};
}

void Tree::publish_children(Node& leaf, std::span<Node> children) {
  leaf.child_count = static_cast<std::uint8_t>(children.size());
  leaf.first_child.store(static_cast<std::uint32_t>(children.data() - nodes_.data()),
                         std::memory_order_release);
}

Node* Tree::find(Node& node, const Position& position, const Position& wanted, int actions_left) const {
  if (position.key() == wanted.key()) return &node;
  if (actions_left == 0 || !can_lead_to(position, wanted)) return nullptr;
  for (Node& child : children_of(node)) {
    if (children_of(child).empty()) continue;
    if (Node* found = find(child, position.after(child.action), wanted, actions_left - 1)) return found;
  }
  return nullptr;
}

bool Tree::move_root(const Position& position) {
  const Node* found = find(root(), root_position_, position, kDeepestReuse);
  root_position_ = position;
  if (found == nullptr || children_of(*found).empty()) {
    clear();
    return false;
  }
  const bool moved = found != &root();
  root_ = static_cast<std::uint32_t>(found - nodes_.data());
  return moved;
}

// Slides the root's subtree to the start of the memory. Children always lie after their parent, so taking the
// blocks in order of address never overwrites one that has yet to move.
void Tree::compact(const std::function<bool()>& give_up) {
  constexpr int kBlocksBetweenChecks = 256;
  const auto later = [](const Move& one, const Move& other) { return one.first_child > other.first_child; };
  Move* const heap = moves_.data();
  std::size_t waiting = 0;
  // A subtree that cannot be moved, for want of time or scratch space, is dropped.
  const auto enqueue = [&](std::uint32_t parent) {
    const std::uint32_t first_child =
        nodes_[parent].first_child.exchange(Node::kUnexpanded, std::memory_order_relaxed);
    if (first_child == Node::kUnexpanded || waiting == moves_.size()) return;
    heap[waiting++] = {first_child, parent};
    std::push_heap(heap, heap + waiting, later);
  };

  move_nodes(&nodes_[kRootHome], &root(), 1);
  root_ = kRootHome;
  enqueue(root_);
  std::uint32_t used = kRootHome + 1;
  for (int blocks = 1; waiting > 0; ++blocks) {
    if (blocks % kBlocksBetweenChecks == 0 && give_up && give_up()) break;
    std::pop_heap(heap, heap + waiting, later);
    const Move move = heap[--waiting];
    Node& parent = nodes_[move.parent];
    move_nodes(&nodes_[used], &nodes_[move.first_child], parent.child_count);
    parent.first_child.store(used, std::memory_order_relaxed);
    for (int child = 0; child < parent.child_count; ++child) enqueue(used++);
  }
  used_ = used;
}

}  // namespace ringside::mcts
