#include "engine/search/alphabeta/root.h"

#include <algorithm>

#include "engine/rules/movegen.h"
#include "engine/search/scoring.h"

namespace ringside::alphabeta {
namespace {

constexpr int kFirstAspirationDepth = 4;
constexpr Value kNarrowestMargin = 2;
// Reductions can hide a quicker win, so a proof is searched this far past its length.
constexpr int kDepthPastProof = 2;

// Shares of the target time after which no iteration begins.
constexpr double kUnsettledShare = 1.1;
constexpr int kMostStableIterations = 7;
constexpr double kSharePerLogitDropped = 0.75;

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
    choices_.back().note_if_lost(value);
  }
  std::stable_sort(choices_.begin(), choices_.end(),
                   [](const Choice& one, const Choice& other) { return one.value > other.value; });
  worker_.flush_nodes();
}

void RootSearch::lead(const std::function<void()>& on_iteration) {
  for (int depth = 1; !has_searched_enough(depth);) {
    on_iteration();
    iterate(++depth);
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
  const auto is_settled = [depth](const Choice& choice) {
    return is_proven(choice.value) && depth >= actions_to_end(choice.value) + kDepthPastProof;
  };
  if (std::all_of(choices_.begin(), choices_.begin() + static_cast<std::ptrdiff_t>(line_count_), is_settled))
    return true;
  if (control_.is_timed() && count_legal_actions(task_.position) == 1) return true;
  return control_.has_used(share_of_target_time());
}

double RootSearch::share_of_target_time() const {
  const double saved =
      task_.tuning.time_saved_when_stable * std::min(stable_iterations_, kMostStableIterations) / 100.0;
  const Value drop = std::clamp(Volatility(task_.position).unscale(drop_), 0, kValuePerLogit);
  const double worry = kSharePerLogitDropped * drop / kValuePerLogit;
  return (kUnsettledShare - saved) * (1 + worry);
}

void RootSearch::iterate(int depth) {
  const Action earlier_best = choices_.front().line.front();
  const Value earlier_value = choices_.front().value;
  for (std::size_t first = 0; first < line_count_ && !worker_.is_halted(); ++first) search_line(first, depth);
  std::stable_sort(choices_.begin(), choices_.begin() + static_cast<std::ptrdiff_t>(line_count_),
                   [](const Choice& one, const Choice& other) { return one.value > other.value; });
  // An action that was hard to refute is the likeliest to become the best.
  std::stable_sort(choices_.begin() + static_cast<std::ptrdiff_t>(line_count_), choices_.end(),
                   [](const Choice& one, const Choice& other) { return one.nodes > other.nodes; });
  worker_.flush_nodes();
  stable_iterations_ = choices_.front().line.front() == earlier_best ? stable_iterations_ + 1 : 0;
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
    if (worker_.is_halted()) return abandon_if_lost(first, guess, depth - 1);
    if (value > window.alpha && value < window.beta) return;
    margin *= 2;
    if (value <= window.alpha) {
      window.alpha = is_proven(value - margin) ? -kInfinite : value - margin;
    } else {
      window.beta = is_proven(value + margin) ? kInfinite : value + margin;
    }
  }
}

// A choice that beats alpha moves to the front at once, so an iteration that is cut short still counts.
Value RootSearch::search_choices(std::size_t first, Window window, int depth) {
  Value best = -kInfinite;
  for (std::size_t index = first; index < choices_.size() && best < window.beta; ++index) {
    Choice& choice = choices_[index];
    const Action action = choice.line.front();
    const std::uint64_t nodes_before = worker_.nodes();
    const Value value = worker_.search_root_action(action, window, depth, static_cast<int>(index - first));
    if (worker_.is_halted()) break;
    choice.nodes += worker_.nodes() - nodes_before;
    choice.note_if_lost(value);
    best = std::max(best, value);
    if (value <= window.alpha) continue;

    window.alpha = choice.value = value;
    choice.bound = value >= window.beta ? Bound::kLower : Bound::kExact;
    choice.depth = depth;
    // A search that ends above its window shows no line, and the earlier one is the best guess.
    if (std::vector<Action> line = worker_.principal_line(action); line.size() > 1 || value < window.beta)
      choice.line = std::move(line);
    const auto place = [this](std::size_t offset) {
      return choices_.begin() + static_cast<std::ptrdiff_t>(offset);
    };
    std::rotate(place(first), place(index), place(index + 1));
  }
  return best;
}

// An iteration that is cut short may have refuted its first choice before it could try the others. All that
// is known of those is that they were no better than `earlier_value`.
void RootSearch::abandon_if_lost(std::size_t first, Value earlier_value, int earlier_depth) {
  const std::span<Choice> rest = std::span(choices_).subspan(first);
  const auto safest = std::ranges::max_element(rest, {}, &Choice::ceiling);
  if (safest == rest.begin()) return;
  safest->value = std::min(earlier_value, safest->ceiling);
  safest->bound = Bound::kUpper;
  safest->depth = earlier_depth;
  std::rotate(rest.begin(), safest, safest + 1);
}

std::vector<Line> RootSearch::lines() const {
  std::vector<Line> lines;
  for (const Choice& choice : std::span(choices_).first(line_count_)) {
    Line& line = lines.emplace_back(scored_line(task_.position, choice.value));
    line.bound = choice.bound;
    line.depth = choice.depth;
    line.selective_depth = std::max(worker_.selective_depth(), static_cast<int>(choice.line.size()));
    line.actions = choice.line;
    if (line.actions.size() > 1) continue;
    if (const Action reply = worker_.remembered_reply(choice.line.front())) line.actions.push_back(reply);
  }
  return lines;
}

}  // namespace ringside::alphabeta
