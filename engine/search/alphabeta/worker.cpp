#include "engine/search/alphabeta/worker.h"

#include "engine/rules/movegen.h"
#include "engine/rules/threats.h"

namespace ringside::alphabeta {
namespace {

// About 50 microseconds.
constexpr std::uint64_t kNodesBetweenChecks = 512;
constexpr int kPly = 256;
constexpr int kDeepestCutoff = 8;
// A win this few actions away is searched for without pruning, so that its distance is exact.
constexpr int kExactDistance = 7;
constexpr int kRowPriority = 1 << 14;

// 16 ln(n), in whole numbers so that every platform searches the same tree.
constexpr auto kLogarithms = [] {
  std::array<int, kMaxActions + 1> logarithms{};
  double logarithm = 0;
  for (int n = 2; n <= kMaxActions; ++n) {
    logarithm += 1 / (n - 0.5);
    logarithms[n] = static_cast<int>(16 * logarithm + 1);
  }
  return logarithms;
}();

Bitboard row_making_destinations(const Board& board, Side side) {
  const RowThreats threats = row_threats(board, side, board.reach(side));
  return threats.by_rings.any() ? destinations_of(threats, board) : threats.by_flips;
}

bool threatens_row(const Board& board, Side side) {
  const RowThreats threats = row_threats(board, side, board.reach(side));
  return (threats.by_flips | threats.by_rings).any();
}

Candidate candidate_for(const Position& position, Action action) {
  if (action.kind() != ActionKind::kMove) return {action, History::index_of_other(action)};
  const unsigned lane = action.to_slot() / kLaneBits;
  const Board& board = position.board();
  return {action, History::index_of_move(action, board.markers().lane(lane),
                                         board.markers_in_lane(position.actor(), lane))};
}

bool settles(const Entry& entry, Value value, Window window) {
  if (entry.bound == Bound::kExact) return true;
  return entry.bound == Bound::kLower ? value >= window.beta : value <= window.alpha;
}

bool seeks_proof(Window window) {
  return is_proven(window.alpha) && is_proven(window.beta) && (window.alpha > 0) == (window.beta > 0);
}

bool seeks_short_proof(Window window, int ply) {
  return seeks_proof(window) &&
         actions_to_end(window.alpha > 0 ? window.alpha : window.beta) - ply <= kExactDistance;
}

}  // namespace

void Worker::forget() { history_.clear(); }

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

void Worker::extend_line(Frame& frame, Action action) {
  const Frame& child = (&frame)[1];
  frame.line[0] = action;
  std::copy_n(child.line.begin(), child.line_length, frame.line.begin() + 1);
  frame.line_length = child.line_length + 1;
}

// Fills the next frame.
void Worker::play(Frame& frame, Action action) {
  Frame& child = (&frame)[1];
  child.position = frame.position;
  child.position.play(action);
  child.line_length = 0;
  if (child.is_quiet()) child.evaluation = evaluator_.evaluate(child.position, frame.position, child.ply);
  if (++nodes_ >= next_flush_) flush_nodes();
}

// The side to act does not always alternate, so a value is negated only when the actor changes.
Value Worker::search_child(Frame& frame, Window window, int depth, NodeType type) {
  Frame& child = (&frame)[1];
  if (child.position.actor() == frame.position.actor()) return search(child, window, depth, type);
  if (type != NodeType::kPrincipal) type = type == NodeType::kCut ? NodeType::kAll : NodeType::kCut;
  return -search(child, window.negated(), depth, type);
}

Value Worker::search(Frame& frame, Window window, int depth, NodeType type) {
  const Position& position = frame.position;
  const bool principal = type == NodeType::kPrincipal;
  frame.line_length = 0;
  if (principal) selective_depth_ = std::max(selective_depth_, frame.ply);
  if (position.is_over()) return final_value(position, frame.ply);
  if (frame.ply == kMaxPly) return frame.is_quiet() ? frame.evaluation : 0;
  if (position.removal_due()) return search_removals(frame, window, depth, type);
  if (depth <= 0) return search_past_horizon(frame, window);

  // No win can be quicker than one already found.
  if (window.alpha >= win_in(frame.ply + 1)) return window.alpha;
  if (window.beta <= loss_in(frame.ply + 1)) return window.beta;

  // Prune: far enough above beta, some move will keep it there.
  Node node{.frame = frame, .window = window, .depth = depth, .type = type};
  table_.prefetch(position.key());
  node.threatened = threatens_row(position.board(), opponent(position.actor()));
  if (!principal && depth <= kDeepestCutoff && !is_proven(window.beta)) {
    const Value margin = tuning_.cutoff_base + tuning_.cutoff_per_depth * depth +
                         (node.threatened ? tuning_.cutoff_threat : 0);
    if (frame.evaluation - margin >= window.beta) return frame.evaluation - margin / 2;
  }

  // Probe.
  if (const std::optional<Entry> entry = table_.probe(position.key())) {
    const Value value = entry->value(frame.ply);
    // A guess from a pruned search cannot rule out a proof.
    const bool trusted = is_proven(value) || !seeks_short_proof(window, frame.ply);
    if (!principal && entry->depth >= depth && trusted && settles(*entry, value, window)) return value;
    if (is_legal(position, entry->action)) node.table_action = entry->action;
  }

  // Order and loop.
  search_actions(node);
  if (halted_) return 0;

  // Store.
  const Bound bound = node.best >= window.beta ? Bound::kLower
                      : node.best_action       ? Bound::kExact
                                               : Bound::kUpper;
  table_.store(position.key(), node.best_action, node.best, bound, depth, frame.ply);
  return node.best;
}

// The mover may rest on the evaluation, or make a row.
Value Worker::search_past_horizon(Frame& frame, Window window) {
  const Position& position = frame.position;
  Value best = frame.evaluation;
  if (best >= window.beta || position.phase() != Phase::kMove) return best;
  const Bitboard destinations = row_making_destinations(position.board(), position.actor());
  if (!destinations.any()) return best;

  ActionList moves;
  add_moves(position.board(), position.actor(), destinations, moves);
  Picker picker;
  for (const Action move : moves) {
    const Candidate candidate = candidate_for(position, move);
    picker.add(candidate, history_.at(position.actor(), candidate.record).gain);
  }
  picker.close();
  for (int rows = 0; rows < tuning_.horizon_rows && !picker.empty() && best < window.beta && !halted_;) {
    const Action move = picker.take_best().first.action;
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
  Picker picker;
  for (const Action action : actions) {
    int priority = 0;
    if (entry && entry->action == action) {
      priority = kInfinite;
    } else if (ordered && position.phase() == Phase::kRemoveRing) {
      play(frame, action);
      priority = child_evaluation(frame);
    }
    picker.add({action, 0}, priority);
  }
  picker.close();

  Node node{.frame = frame, .window = window, .depth = depth, .type = type};
  for (; !picker.empty() && node.best < window.beta; ++node.searched) {
    const Action action = picker.take_best().first.action;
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
  const Frame& child = (&frame)[1];
  if (!child.is_quiet()) return frame.is_quiet() ? frame.evaluation : 0;
  return child.position.actor() == frame.position.actor() ? child.evaluation : -child.evaluation;
}

void Worker::search_actions(Node& node) {
  const Position& position = node.frame.position;
  const Side actor = position.actor();
  std::array<History::Index, kMaxActions> tried;
  const auto cuts_off = [&](Candidate candidate) {
    tried[node.searched] = candidate.record;
    return try_action(node, candidate);
  };

  if (!node.table_action || !cuts_off(candidate_for(position, node.table_action))) {
    Picker picker;
    order_actions(node, picker);
    const int quota = action_quota(node);
    const Value margin = tuning_.futility_base + tuning_.futility_per_depth * node.depth;
    while (!picker.empty()) {
      const auto [candidate, priority] = picker.take_best();
      if (priority < kRowPriority / 2 && may_prune(node)) {
        if (node.searched >= quota) break;
        const Value hope = node.frame.evaluation + priority + margin;
        if (hope <= node.window.alpha && !node.threatened && !is_proven(node.window.alpha)) {
          node.best = std::max(node.best, hope - margin);
          break;
        }
      }
      if (cuts_off(candidate)) break;
    }
  }
  if (halted_ || node.best < node.window.beta) return;

  const int bonus = std::min(32 * node.depth, 256);
  node.frame.killer = node.best_action;
  history_.at(actor, tried[node.searched - 1]).note_success(bonus);
  for (int index = 0; index < node.searched - 1; ++index)
    history_.at(actor, tried[index]).note_success(-bonus);
}

// True if the node is done: by a cutoff, or because the search is halted.
bool Worker::try_action(Node& node, Candidate candidate) {
  Frame& frame = node.frame;
  if (node.depth > 1 && candidate.action.kind() == ActionKind::kMove) {
    table_.prefetch(frame.position.key_after_move(candidate.action));
  }
  play(frame, candidate.action);
  const Value value = search_played_action(node);
  ++node.searched;
  if (halted_) return true;
  const Value seen = (&frame)[1].is_quiet() ? child_evaluation(frame) : value;
  history_.at(frame.position.actor(), candidate.record).note_gain(seen - frame.evaluation);

  node.best = std::max(node.best, value);
  if (value <= node.window.alpha) return false;
  node.window.alpha = value;
  node.best_action = candidate.action;
  if (node.type == NodeType::kPrincipal) extend_line(frame, candidate.action);
  return value >= node.window.beta;
}

// After the first action, each has only to be shown no better: with a closed window, and at a reduced depth.
Value Worker::search_played_action(const Node& node) {
  Frame& frame = node.frame;
  int depth = frame.position.removal_due() ? node.depth : node.depth - 1;
  if (tuning_.threat_extension && depth == 0 && node.threatened && node.searched < tuning_.threat_extension &&
      threatens_row((&frame)[1].position.board(), frame.position.actor()))
    depth = 1;
  if (node.searched == 0 || depth <= 0) return search_child(frame, node.window, depth, node.type);

  const int reduction = std::min(reduction_for(node), depth);
  Value value = search_child(frame, node.window.scout(), depth - reduction, NodeType::kAll);
  if (value > node.window.alpha && reduction > 0 && !halted_) {
    value = search_child(frame, node.window.scout(), depth,
                         node.type == NodeType::kCut ? NodeType::kCut : NodeType::kAll);
  }
  if (value > node.window.alpha && node.type == NodeType::kPrincipal && value < node.window.beta &&
      !halted_) {
    value = search_child(frame, node.window, depth, NodeType::kPrincipal);
  }
  return value;
}

// A priority is the gain in evaluation that an action is expected to bring, with a bonus for past cutoffs.
void Worker::order_actions(const Node& node, Picker& picker) {
  Frame& frame = node.frame;
  const Position& position = frame.position;
  const Board& board = position.board();
  const Side actor = position.actor();
  const bool exact = node.depth >= tuning_.exact_order_depth;
  const auto add = [&](Candidate candidate, int bonus) __attribute__((always_inline)) {
    if (candidate.action == node.table_action) return;
    MoveRecord& record = history_.at(actor, candidate.record);
    int gain = record.gain;
    if (exact && bonus == 0) {
      play(frame, candidate.action);
      if ((&frame)[1].is_quiet()) {
        gain = child_evaluation(frame) - frame.evaluation;
        record.note_gain(gain);
      }
    }
    if (candidate.action == frame.killer) bonus += tuning_.killer_bonus;
    picker.add(candidate,
               gain + bonus + record.success * tuning_.history_weight / MoveRecord::kLargestSuccess);
  };

  if (position.phase() == Phase::kMove) {
    const Bitboard destinations = board.destinations(actor);
    const Bitboard row_makers = row_making_destinations(board, actor);
    for (unsigned lane = 0; lane < kLaneCount; ++lane) {
      const std::uint64_t markers = board.markers().lane(lane);
      const std::uint64_t own_markers = board.markers_in_lane(actor, lane);
      for (std::uint64_t bits = destinations.lane(lane); bits != 0; bits &= bits - 1) {
        const int bit = std::countr_zero(bits);
        const Action move = board.move_to(actor, lane * kLaneBits + bit);
        add({move, History::index_of_move(move, markers, own_markers)},
            static_cast<int>(row_makers.lane(lane) >> bit & 1) * kRowPriority);
      }
    }
  } else {
    for (const Action action : legal_actions(position)) add({action, History::index_of_other(action)}, 0);
  }
  picker.close();
}

// A loss is never claimed while an action is untried.
bool Worker::may_prune(const Node& node) const {
  return node.best > -kProven && !seeks_short_proof(node.window, node.frame.ply);
}

int Worker::action_quota(const Node& node) const {
  const int quota =
      (tuning_.move_count_base + tuning_.move_count_per_depth_squared * node.depth * node.depth) / 16;
  if (node.frame.position.phase() == Phase::kPlace) return std::min(quota, tuning_.placement_count);
  return node.threatened ? 2 * quota : quota;
}

// In plies, for the action just played.
int Worker::reduction_for(const Node& node) const {
  const Frame& child = (&node.frame)[1];
  if (seeks_short_proof(node.window, node.frame.ply)) return 0;
  int reduction = tuning_.reduction_base +
                  tuning_.reduction_per_logs * kLogarithms[node.depth] * kLogarithms[node.searched + 1] / 256;
  if (node.type == NodeType::kPrincipal) reduction -= tuning_.reduction_on_pv;
  if (node.type == NodeType::kCut) reduction += tuning_.reduction_at_cut_node;
  if (child.is_quiet() && !is_proven(node.window.alpha)) {
    const Value shortfall =
        std::clamp(node.window.alpha - child_evaluation(node.frame), -kValuePerLogit, 3 * kValuePerLogit);
    reduction += shortfall * tuning_.reduction_per_shortfall / kValuePerLogit;
    if (threatens_row(child.position.board(), node.frame.position.actor()))
      reduction -= tuning_.reduction_for_threat;
  }
  return std::max(reduction, 0) / kPly;
}

}  // namespace ringside::alphabeta
