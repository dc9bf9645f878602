#include "engine/search/alphabeta/worker.h"

#include "engine/rules/movegen.h"
#include "engine/rules/slot_list.h"
#include "engine/rules/threats.h"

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
  for (int ply = 0; ply <= kMaxPly; ++ply) {
    frames_[ply].ply = ply;
    frames_[ply].killer = {};
  }
  frames_[0].position = root;
  frames_[0].evaluation = frames_[0].is_quiet() ? evaluator_.evaluate(root) : 0;
}

void Worker::flush_nodes() {
  control_->add_nodes(nodes_ - std::exchange(nodes_flushed_, nodes_));
  next_flush_ = nodes_ + control_->nodes_until_check(kNodesBetweenChecks);
  halted_ = control_->is_halted();
}

Value Worker::glance_at(Action action) {
  // A glance is short and always finished, so that even a search with no time has a sound answer.
  const std::uint64_t next_flush = std::exchange(next_flush_, UINT64_MAX);
  play(frames_[0], action);
  const Value value = search_child(frames_[0], {}, 0, NodeType::kPrincipal);
  next_flush_ = next_flush;
  return value;
}

Value Worker::search_root_action(Action action, Window window, int depth, int rank) {
  play(frames_[0], action);
  return search_played_action({.frame = frames_[0],
                               .window = window,
                               .depth = depth,
                               .type = NodeType::kPrincipal,
                               .searched = rank});
}

std::vector<Action> Worker::principal_line(Action action) const {
  std::vector<Action> line{action};
  line.insert(line.end(), frames_[1].line.begin(), frames_[1].line.begin() + frames_[1].line_length);
  return line;
}

Action Worker::remembered_reply(Action action) const {
  const Position next = frames_[0].position.after(action);
  const std::optional<Entry> entry = table_.probe(next.key());
  return entry && is_legal(next, entry->action) ? entry->action : Action();
}

void Worker::extend_line(Frame& frame, Action action) {
  const Frame& child = frame.child();
  frame.line[0] = action;
  std::copy_n(child.line.begin(), child.line_length, frame.line.begin() + 1);
  frame.line_length = child.line_length + 1;
}

// Fills the next frame.
void Worker::play(Frame& frame, Action action) {
  Frame& child = frame.child();
  child.position = frame.position;
  child.position.play(action);
  child.line_length = 0;
  if (child.is_quiet()) {
    child.evaluation = evaluator_.evaluate(child.position, frame.position, child.ply) +
                       corrections_.of(child.position) * tuning_.correction_weight / 1024;
    // The errors of successive evaluations partly cancel.
    if (frame.is_quiet())
      child.evaluation -= (child.evaluation + frame.evaluation) * tuning_.parent_weight / 1024;
  }
  if (++nodes_ >= next_flush_) flush_nodes();
}

// The side to act does not always alternate, so a value is negated only when the actor changes.
Value Worker::search_child(Frame& frame, Window window, int depth, NodeType type) {
  Frame& child = frame.child();
  if (child.position.actor() == frame.position.actor()) return search(child, window, depth, type);
  return -search(child, window.negated(), depth, type);
}

Value Worker::search(Frame& frame, Window window, int depth, NodeType type) {
  const Position& position = frame.position;
  const bool principal = type == NodeType::kPrincipal;
  frame.line_length = 0;
  if (principal) selective_depth_ = std::max(selective_depth_, frame.ply);
  if (position.is_over()) return final_value(position, frame.ply);
  if (frame.ply == kMaxPly) return frame.is_quiet() ? frame.evaluation : 0;
  // No win can be quicker than one already found.
  if (window.alpha >= win_in(frame.ply + 1)) return window.alpha;
  if (window.beta <= loss_in(frame.ply + 1)) return window.beta;
  if (position.removal_due()) return search_removals(frame, window, depth, type);
  if (depth <= 0) return search_past_horizon(frame, window);

  // Prune.
  Node node{.frame = frame,
            .window = window,
            .depth = depth,
            .type = type,
            .threatened = threatens_row(position.board(), opponent(position.actor()))};
  if (const std::optional<Value> value = cutoff_by_evaluation(node)) return *value;

  // Probe.
  if (const std::optional<Entry> entry = table_.probe(position.key())) {
    if (const std::optional<Value> value = cutoff_by_table(node, *entry)) return *value;
    if (is_legal(position, entry->action)) node.table_action = entry->action;
  }

  // Order and loop.
  node.depth = depth_to_search(node);
  search_actions(node);
  if (halted_) return 0;
  // The first move to beat beta was searched only far enough to show that, so its excess is trusted in part.
  if (!principal && node.best > window.beta && !is_proven(node.best) && !is_proven(window.beta))
    node.best -= (node.best - window.beta) * tuning_.beta_weight / 1024;

  // Store.
  const Bound bound = node.best >= window.beta ? Bound::kLower
                      : node.best_action       ? Bound::kExact
                                               : Bound::kUpper;
  table_.store(position.key(), node.best_action, node.best, bound, depth, frame.ply);
  if (reveals_error(node.best, bound, frame.evaluation))
    corrections_.note(position, node.best - frame.evaluation, depth);
  return node.best;
}

// The mover may rest on the evaluation, or make a row.
Value Worker::search_past_horizon(Frame& frame, Window window) {
  const Position& position = frame.position;
  Value best = frame.evaluation;
  if (best >= window.beta || position.phase() != Phase::kMove) return best;
  const Bitboard destinations = row_making_destinations(position.board(), position.actor());
  if (!destinations.any()) return best;

  const SlotList slots(destinations);
  Picker picker(slots.size(), [&](int index) {
    const Action move = position.board().move_to(position.actor(), slots[index]);
    return Ranked::pack(move, history_.at(position, move).gain);
  });
  for (int rows = 0; rows < tuning_.horizon_rows && !picker.empty() && best < window.beta && !halted_;) {
    const Action move = picker.take_best().action();
    Board board = position.board();
    board.move_ring(position.actor(), move);
    if (!board.row_starts(position.actor()).any()) continue;
    ++rows;
    window.alpha = std::max(window.alpha, best);
    play(frame, move);
    const Value value = search_child(frame, window, 0, NodeType::kPrincipal);
    if (value > window.alpha) extend_line(frame, move);
    best = std::max(best, value);
  }
  return best;
}

// Removals cost no depth. The choices are few, so all are tried, the least promising to a lesser depth.
Value Worker::search_removals(Frame& frame, Window window, int depth, NodeType type) {
  const Position& position = frame.position;
  const ActionList actions = legal_actions(position);
  const bool ordered = depth > 0 && actions.size() > 1;
  const std::optional<Entry> entry = ordered ? table_.probe(position.key()) : std::nullopt;
  Picker picker(actions.size(), [&](int index) {
    const Action action = actions[index];
    if (entry && entry->action == action) return Ranked::pack(action, kInfinite);
    if (!ordered || position.phase() != Phase::kRemoveRing) return Ranked::pack(action, 0);
    play(frame, action);
    return Ranked::pack(action, child_evaluation(frame));
  });

  Node node{.frame = frame, .window = window, .depth = depth, .type = type};
  for (; !picker.empty() && node.best < window.beta; ++node.searched) {
    const Action action = picker.take_best().action();
    play(frame, action);
    const Value value = search_played_action(node);
    if (halted_) return 0;
    node.best = std::max(node.best, value);
    if (value <= node.window.alpha) continue;
    node.window.alpha = value;
    node.best_action = action;
    extend_line(frame, action);
  }
  // Only the action is looked up again.
  if (ordered && node.best_action)
    table_.store(position.key(), node.best_action, node.best, Bound::kLower, depth, frame.ply);
  return node.best;
}

// For the frame's actor. A child with a removal due has no evaluation, and counts as no change.
Value Worker::child_evaluation(const Frame& frame) const {
  const Frame& child = frame.child();
  if (!child.is_quiet()) return frame.is_quiet() ? frame.evaluation : 0;
  return child.position.actor() == frame.position.actor() ? child.evaluation : -child.evaluation;
}

void Worker::search_actions(Node& node) {
  std::array<ActionRecord*, kMaxActions> tried;
  const auto cuts_off = [&](Action action) {
    ActionRecord* record = tried[node.searched] = &history_.at(node.frame.position, action);
    return try_action(node, action, *record);
  };

  if (!node.table_action || !cuts_off(node.table_action)) {
    const int quota = action_quota(node);
    for (Picker picker = order_actions(node); !picker.empty();) {
      const Ranked next = picker.take_best();
      if (next.action() == node.table_action) continue;
      if (may_prune(node, next)) {
        const Value expected = node.frame.evaluation + next.priority();
        if (node.searched >= quota && expected <= node.window.alpha) break;
        if (is_futile(node, expected)) {
          node.best = std::max(node.best, std::min(expected, node.window.alpha));
          break;
        }
      }
      if (cuts_off(next.action())) break;
    }
  }
  if (!halted_ && node.best >= node.window.beta)
    learn_from_cutoff(node, std::span(tried).first(node.searched));
}

// True if the node is done: by a cutoff, or because the search is halted.
bool Worker::try_action(Node& node, Action action, ActionRecord& record) {
  Frame& frame = node.frame;
  if (node.depth > 1 && action.kind() == ActionKind::kMove)
    table_.prefetch(frame.position.key_after_move(action));
  play(frame, action);
  const Value value = search_played_action(node, record.success);
  ++node.searched;
  if (halted_) return true;
  learn_gain(frame, value, record);

  node.best = std::max(node.best, value);
  if (value <= node.window.alpha) return false;
  node.window.alpha = value;
  node.best_action = action;
  if (node.type == NodeType::kPrincipal) extend_line(frame, action);
  return value >= node.window.beta;
}

// After the first action, each has only to be shown no better: with a closed window, and at a reduced depth.
Value Worker::search_played_action(const Node& node, int success) {
  Frame& frame = node.frame;
  const int depth = frame.position.removal_due() ? node.depth : node.depth - 1;
  if (node.searched == 0 || depth <= 0) return search_child(frame, node.window, depth, node.type);

  const int reduction = std::min(reduction_for(node, success), depth);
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
