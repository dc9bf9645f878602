#include "engine/search/alphabeta/worker.h"

#include "engine/rules/movegen.h"

namespace ringside::alphabeta {
namespace {

// About 50 microseconds.
constexpr std::uint64_t kNodesBetweenChecks = 512;

// A bound on the near side of the evaluation says nothing against it.
bool reveals_error(Value value, Bound bound, Value evaluation) {
  if (is_proven(value)) return false;
  return bound == Bound::kExact || (bound == Bound::kLower ? value > evaluation : value < evaluation);
}

}  // namespace

void Worker::forget() {
  history_.clear();
  corrections_.clear();
}

void Worker::begin(const Position& root, SearchControl& control, const Tuning& tuning) {
  control_ = &control;
  tuning_ = tuning;
  nodes_ = nodes_flushed_ = 0;
  next_flush_ = control.nodes_until_check(kNodesBetweenChecks);
  halted_ = false;
  selective_depth_ = 0;
  set_up_root(root);
}

void Worker::flush_nodes() {
  control_->add_nodes(nodes_ - std::exchange(nodes_flushed_, nodes_));
  next_flush_ = nodes_ + control_->nodes_until_check(kNodesBetweenChecks);
  halted_ = control_->is_halted();
}

Value Worker::glance_at(Action action) {
  // A glance is short and always finished, so that even a search with no time has a sound answer.
  const std::uint64_t next_flush = std::exchange(next_flush_, UINT64_MAX);
  step(frames_[0], action);
  const Value value = search_child(frames_[0], {}, 0, NodeType::kPrincipal);
  next_flush_ = next_flush;
  return value;
}

Value Worker::search_root_action(Action action, Window window, int depth, int rank) {
  step(frames_[0], action);
  return search_stepped_action(
      {.frame = frames_[0], .window = window, .depth = depth, .type = NodeType::kPrincipal, .searched = rank},
      action);
}

std::vector<Action> Worker::principal_line(Action action) const {
  std::vector<Action> line{action};
  line.insert(line.end(), frames_[1].line.begin(), frames_[1].line.begin() + frames_[1].line_length);
  return line;
}

// The side to act does not always alternate, so a value is negated only when the actor changes.
Value Worker::search_child(Frame& frame, Window window, int depth, NodeType type) {
  Frame& child = frame.child();
  const bool same_actor = child.actor == frame.actor;
  // The commonest case by far: past the horizon, the opponent is content with the evaluation.
  if (depth <= 0 && child.is_quiet && !same_actor && -child.evaluation <= window.alpha)
    return -child.evaluation;
  if (depth > 0 && child.is_quiet) table_.prefetch(child.key);
  complete_step(frame);
  return same_actor ? search(child, window, depth, type) : -search(child, window.negated(), depth, type);
}

Value Worker::search(Frame& frame, Window window, int depth, NodeType type) {
  const Position& position = frame.position;
  const bool principal = type == NodeType::kPrincipal;
  frame.line_length = 0;
  if (principal) selective_depth_ = std::max(selective_depth_, frame.ply);
  if (position.is_over()) return final_value(position, frame.ply);
  if (frame.ply == kMaxPly) return frame.is_quiet ? frame.evaluation : 0;
  // No win can be quicker than one already found.
  if (window.alpha >= win_in(frame.ply + 1)) return window.alpha;
  if (window.beta <= loss_in(frame.ply + 1)) return window.beta;
  if (position.removal_due()) return search_removals(frame, window, depth, type);
  if (depth <= 0) return quiescence_search(frame, window, type);

  // Prune.
  Node node{.frame = frame, .window = window, .depth = depth, .type = type};
  if (const std::optional<Value> value = reverse_futility_cutoff(node)) return *value;

  // Probe.
  if (const std::optional<Entry> entry = table_.probe(position.key())) {
    if (const std::optional<Value> value = cutoff_by_table(node, *entry)) return *value;
    if (is_legal(position, entry->action)) {
      node.table_action = entry->action;
      prefetch_child(node, entry->action);
    }
  }

  // Order and loop.
  node.depth = depth_after_internal_iterative_reduction(node);
  search_actions(node);
  if (halted_) return 0;
  if (!principal) node.best = tempered(node.best, window);

  // Store.
  const Bound bound = node.best >= window.beta ? Bound::kLower
                      : node.best_action       ? Bound::kExact
                                               : Bound::kUpper;
  table_.store(position.key(), node.best_action, node.best, bound, node.depth, frame.ply);
  if (reveals_error(node.best, bound, frame.evaluation))
    corrections_.note(frame.actor, frame.ring_keys, node.best - frame.evaluation, depth);
  return node.best;
}

// A scout searches only far enough to show that its value is below the window, so the distance is trusted in
// part.
Value Worker::tempered(Value best, Window window) const {
  if (best > window.alpha || is_proven(best) || is_proven(window.alpha)) return best;
  return best + (window.alpha - best) * tuning_.alpha_weight / 1024;
}

void Worker::prefetch_child(const Node& node, Action action) const {
  const Key key = node.frame.position.key_after(action);
  evaluation_cache_.prefetch(key);
  if (node.depth > 1) table_.prefetch(key);
}

// Actions are picked one ahead, so that an appraisal has time to arrive. None once the picker is empty.
Ranked Worker::take_and_prefetch(const Node& node, Picker& picker) const {
  if (picker.empty()) return Ranked(0);
  const Ranked next = picker.take_best();
  prefetch_child(node, next.action());
  return next;
}

void Worker::search_actions(Node& node) {
  std::array<ActionRecord*, kMaxActions> tried;
  const auto cuts_off = [&](Action action) {
    ActionRecord* record = tried[node.searched] = &history_.at(node.frame.position, action);
    return try_action(node, action, *record);
  };

  if (!node.table_action || !cuts_off(node.table_action)) {
    Picker picker = order_actions(node);
    for (Ranked ahead = take_and_prefetch(node, picker); ahead.action();) {
      const Ranked next = std::exchange(ahead, take_and_prefetch(node, picker));
      if (next.action() == node.table_action) continue;
      if (may_prune(node, next) && is_futile(node, node.frame.evaluation + next.priority())) break;
      if (cuts_off(next.action())) break;
    }
  }
  if (!halted_ && node.best >= node.window.beta)
    learn_from_cutoff(node, std::span(tried).first(node.searched));
}

// True if the node is done: by a cutoff, or because the search is halted.
bool Worker::try_action(Node& node, Action action, ActionRecord& record) {
  Frame& frame = node.frame;
  step(frame, action);
  const Value value = search_stepped_action(node, action, record.success);
  ++node.searched;
  if (halted_) return true;
  learn_gain(frame, value, record);

  node.note(action, value);
  return value >= node.window.beta;
}

// After the first action, each has only to be shown no better: with a closed window, and at a reduced depth.
Value Worker::search_stepped_action(const Node& node, Action action, int success) {
  Frame& frame = node.frame;
  const int depth = frame.position.removal_due() ? node.depth : node.depth - 1;
  if (node.searched == 0 || depth <= 0) return search_child(frame, node.window, depth, node.type);

  const int reduction = std::min(late_move_reduction(node, action, success), depth);
  Value value = search_child(frame, node.window.scout(), depth - reduction, NodeType::kScout);
  if (value > node.window.alpha && reduction > 0 && !halted_)
    value = search_child(frame, node.window.scout(), depth, NodeType::kScout);
  if (value > node.window.alpha && node.type == NodeType::kPrincipal && value < node.window.beta &&
      !halted_) {
    value = search_child(frame, node.window, depth, NodeType::kPrincipal);
  }
  return value;
}

}  // namespace ringside::alphabeta
