#include "engine/search/alphabeta/root.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "engine/rules/movegen.h"
#include "engine/search/scoring.h"

namespace ringside::alphabeta {
namespace {

constexpr int kFirstAspirationDepth = 4;
constexpr Value kNarrowestMargin = 2;
// Reductions can hide a quicker win, so a proof is searched this far past its length.
constexpr int kDepthPastProof = 2;

constexpr Value kDecisiveValue = 2 * kValuePerLogit;
constexpr int kFewMarkers = 8;
// The solver gets one node for this many of the search, or more where a short search has no limit on them.
constexpr std::uint64_t kSolverShare = 8;
constexpr std::uint64_t kSolverNodesPerDepthSquared = 32;
constexpr std::size_t kSolverMebibytes = 8;

// Shares of the target time after which no iteration begins.
constexpr double kUnsettledShare = 1.1;
constexpr int kMostStableIterations = 8;
constexpr double kLeastShare = 0.1;
constexpr double kSharePerLogitDropped = 0.88;
// Of the root's nodes, what the actions other than the best commonly take.
constexpr double kUsualShareOfRivals = 0.4;

}  // namespace

// The first iteration is a glance at every choice.
RootSearch::RootSearch(Worker& worker, const SearchTask& task, SearchControl& control)
    : worker_(worker),
      task_(task),
      control_(control),
      line_count_(std::min<std::size_t>(task.line_count, task.choices.size())) {
  worker_.begin(task.position, control, task.tuning);
  choices_.reserve(task.choices.size());
  for (const Action action : task.choices) {
    const Value value = worker_.glance_at(action);
    choices_.push_back({.line = worker_.principal_line(action), .value = value});
    choices_.back().reconcile(value, {});
  }
  std::ranges::stable_sort(choices_, std::greater(), &Choice::value);
  worker_.flush_nodes();
}

void RootSearch::lead(const std::function<void()>& on_iteration) {
  for (int depth = 1; !has_searched_enough(depth);) {
    on_iteration();
    iterate(++depth);
    consult_solver(depth);
  }
}

void RootSearch::assist(int member) {
  // Half of the helpers run a ply ahead, so that the threads do not all walk the same tree.
  for (int depth = 2 + member % 2; depth <= kMaxDepth && !worker_.is_halted(); ++depth) iterate(depth);
}

bool RootSearch::has_searched_enough(int depth) const {
  const Limits& limits = task_.limits;
  if (worker_.is_halted() || depth >= std::min(limits.depth.value_or(kMaxDepth), kMaxDepth)) return true;
  if (limits.enough_nodes && worker_.nodes() >= *limits.enough_nodes) return true;
  if (solved_ && line_count_ == 1) return true;
  const auto is_settled = [depth](const Choice& choice) {
    return is_proven(choice.value) && depth >= actions_to_end(choice.value) + kDepthPastProof;
  };
  if (std::all_of(choices_.begin(), choices_.begin() + static_cast<std::ptrdiff_t>(line_count_), is_settled))
    return true;
  if (control_.is_timed() && count_legal_actions(task_.position) == 1) return true;
  return control_.has_used(share_of_target_time());
}

double RootSearch::share_of_target_time() const {
  const Tuning& tuning = task_.tuning;
  const double saved =
      tuning.time_saved_when_stable * std::min(stable_iterations_, kMostStableIterations) / 1024.0;
  const Value drop = std::clamp(Volatility(task_.position).unscale(drop_), 0, kValuePerLogit);
  const double worry = kSharePerLogitDropped * drop / kValuePerLogit;
  const double doubt = tuning.time_for_rivals * (share_of_rivals() - kUsualShareOfRivals);
  return std::max(kLeastShare, kUnsettledShare - saved) * (1 + worry) * std::exp(doubt / 1024);
}

// The harder the other actions were to refute, the likelier one of them is to take over.
double RootSearch::share_of_rivals() const {
  std::uint64_t nodes = 1;
  for (const Choice& choice : choices_) nodes += choice.nodes;
  return 1 - static_cast<double>(choices_.front().nodes) / static_cast<double>(nodes);
}

void RootSearch::iterate(int depth) {
  const Action earlier_best = choices_.front().action();
  const Value earlier_value = choices_.front().value;
  for (std::size_t first = 0; first < line_count_ && !worker_.is_halted(); ++first) search_line(first, depth);
  put_in_order(depth);
  // An action that was hard to refute is the likeliest to become the best.
  std::ranges::stable_sort(std::span(choices_).subspan(line_count_), std::greater(), &Choice::nodes);
  worker_.flush_nodes();
  stable_iterations_ = choices_.front().action() == earlier_best ? stable_iterations_ + 1 : 0;
  drop_ = earlier_value - choices_.front().value;
}

// Finds the best of the choices from `first` on, in a window that starts narrow and widens until it holds the
// value.
void RootSearch::search_line(std::size_t first, int depth) {
  Value margin = std::max(kNarrowestMargin, Volatility(task_.position).scale(task_.tuning.aspiration_window));
  const Value guess = choices_[first].value;
  Window window;
  if (depth >= kFirstAspirationDepth && !is_proven(guess)) window = {guess - margin, guess + margin};
  while (true) {
    const Value value = search_choices(first, window, depth);
    if (worker_.is_halted()) return;
    if (value > window.alpha && value < window.beta) break;
    margin *= 2;
    if (value <= window.alpha) {
      window.alpha = is_proven(value - margin) ? -kInfinite : value - margin;
    } else {
      window.beta = is_proven(value + margin) ? kInfinite : value + margin;
    }
  }
  for (Choice& worse : std::span(choices_).subspan(first + 1)) worse.keep_below(choices_[first].value);
}

// A choice that beats alpha moves to the front at once, so an iteration that is cut short still counts.
Value RootSearch::search_choices(std::size_t first, Window window, int depth) {
  Value best = -kInfinite;
  for (std::size_t index = first; index < choices_.size() && best < window.beta; ++index) {
    Choice& choice = choices_[index];
    const Action action = choice.action();
    const std::uint64_t nodes_before = worker_.nodes();
    const Value result = worker_.search_root_action(action, window, depth, static_cast<int>(index - first));
    if (worker_.is_halted()) break;
    choice.nodes += worker_.nodes() - nodes_before;
    const Value value = choice.reconcile(result, window);
    best = std::max(best, value);
    if (value <= window.alpha) continue;

    window.alpha = choice.value = value;
    choice.bound = value >= window.beta ? Bound::kLower : Bound::kExact;
    choice.depth = depth;
    // A search that ends above its window shows no line, and the earlier one is the best guess. So is the
    // line of a proof that this search has missed.
    std::vector<Action> line = worker_.principal_line(action);
    if (value == result && (line.size() > 1 || value < window.beta)) choice.line = std::move(line);
    const auto place = [this](std::size_t offset) {
      return choices_.begin() + static_cast<std::ptrdiff_t>(offset);
    };
    std::rotate(place(first), place(index), place(index + 1));
  }
  return best;
}

// An iteration that is cut short leaves some choices with earlier values. They come after those that it has
// reached, unless a proof says otherwise.
void RootSearch::put_in_order(int depth) {
  const std::span<Choice> shown = std::span(choices_).first(line_count_);
  const auto stale = std::ranges::find_if(shown, [depth](const Choice& each) { return each.depth != depth; });
  std::ranges::stable_sort(shown.begin(), stale, std::greater(), &Choice::value);
  if (!worker_.is_halted()) return;
  // A proven draw says nothing about the order.
  std::ranges::stable_sort(choices_, std::greater(), [](const Choice& each) {
    return std::pair(std::max(each.floor, 0), std::min(each.ceiling, 0));
  });
  for (std::size_t line = 1; line < line_count_; ++line) shown[line].keep_below(shown[line - 1].value);
}

// Pruning and a used table can hide a short end for many iterations, and can never prove a draw. So where an
// end is likely, the solver gets a share of the nodes.
void RootSearch::consult_solver(int depth) {
  const Position& position = task_.position;
  const bool end_is_likely =
      std::abs(choices_.front().value) >= kDecisiveValue || position.markers_left() <= kFewMarkers;
  if (solved_ || worker_.is_halted() || !end_is_likely) return;

  const Limits& limits = task_.limits;
  const std::uint64_t limit = limits.enough_nodes.value_or(limits.nodes.value_or(UINT64_MAX));
  const std::uint64_t for_depth = kSolverNodesPerDepthSquared * depth * depth;
  const std::uint64_t nodes =
      std::max(worker_.nodes(), std::min(for_depth * kSolverShare, limit)) / kSolverShare;
  // Each attempt starts afresh.
  if (nodes == 0 || nodes < 2 * solver_nodes_) return;
  solver_nodes_ = nodes;

  std::uint64_t counted = 0;
  const auto keep_going = [&](const Proof& so_far) {
    control_.add_nodes(so_far.nodes - std::exchange(counted, so_far.nodes));
    return !control_.is_halted();
  };
  const Proof proof = solve(position, {.nodes = control_.nodes_until_check(nodes),
                                       .table_mebibytes = kSolverMebibytes,
                                       .choices = task_.choices,
                                       .keep_going = keep_going});
  keep_going(proof);
  worker_.flush_nodes();
  if (proof.verdict != Proven::kUnknown) adopt(proof);
}

void RootSearch::adopt(const Proof& proof) {
  const Value value = value_of(proof);
  const int depth = choices_.front().depth;
  for (Choice& choice : choices_) choice.prove_at_most(value);
  const auto best = std::ranges::find(choices_, proof.line.front(), &Choice::action);
  *best = {.line = proof.line, .value = value, .depth = depth, .floor = value, .ceiling = value};
  std::rotate(choices_.begin(), best, best + 1);
  solved_ = true;
}

std::vector<Line> RootSearch::lines() const {
  const std::uint64_t nodes = control_.nodes();
  std::vector<Line> lines;
  for (const Choice& choice : std::span(choices_).first(line_count_)) {
    Line& line = lines.emplace_back(choice.is_drawn() ? drawn_line()
                                                      : scored_line(task_.position, choice.value, nodes));
    line.bound = choice.bound;
    line.depth = choice.depth;
    line.selective_depth = std::max(worker_.selective_depth(), static_cast<int>(choice.line.size()));
    line.actions = choice.line;
    if (line.actions.size() > 1) continue;
    const bool may_guess = choice.depth > 1 && !is_proven(choice.value);
    if (const Action reply = worker_.expected_reply(choice.action(), may_guess))
      line.actions.push_back(reply);
  }
  return lines;
}

}  // namespace ringside::alphabeta
