// One thread's iterative deepening over the root's actions.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "engine/search/alphabeta/worker.h"
#include "engine/search/searcher.h"

namespace ringside::alphabeta {

// What the search knows of one of the root's actions.
// A later iteration prunes other lines and may miss what an earlier one proved, so proofs are kept apart from
// the latest value, which always lies between them.
struct Choice {
  std::vector<Action> line;  // never empty
  Value value = 0;
  Bound bound = Bound::kExact;
  int depth = 1;
  std::uint64_t nodes = 0;
  Value floor = -kInfinite;   // the quickest win that is proved, or a draw
  Value ceiling = kInfinite;  // the quickest loss that is proved, or a draw

  Action action() const { return line.front(); }
  bool is_drawn() const { return floor == 0 && ceiling == 0; }

  // Takes note of what a search in `window` has proved, and returns its `result` as far as the proofs allow.
  Value reconcile(Value result, Window window) {
    if (result >= kProven && result > window.alpha) floor = std::max(floor, result);
    if (result <= -kProven && result < window.beta) prove_at_most(result);
    return std::clamp(result, floor, std::max(floor, ceiling));
  }

  void prove_at_most(Value limit) {
    ceiling = std::min(ceiling, limit);
    keep_below(limit);
  }

  void keep_below(Value limit) {
    if (value <= std::max(limit, floor)) return;
    value = std::max(limit, floor);
    bound = Bound::kUpper;
    // What followed was for the higher value.
    if (is_proven(value)) line.resize(1);
  }
};

class RootSearch {
 public:
  RootSearch(Worker& worker, const SearchTask& task, SearchControl& control);

  // Deepens until a limit is met, calling `on_iteration` after each depth but the last. For the first thread.
  void lead(const std::function<void()>& on_iteration);
  // Deepens until the search is halted. For every other thread.
  void assist(int member);

  std::vector<Line> lines() const;

 private:
  void iterate(int depth);
  void search_line(std::size_t first, int depth);
  Value search_choices(std::size_t first, Window window, int depth);
  void put_in_order(int depth);
  void consult_solver(int depth);
  void adopt(const Proof& proof);
  bool has_searched_enough(int depth) const;
  double share_of_target_time() const;
  double share_of_rivals() const;

  Worker& worker_;
  const SearchTask& task_;
  SearchControl& control_;
  std::vector<Choice> choices_;  // best first
  std::size_t line_count_;
  std::uint64_t solver_nodes_ = 0;  // that the solver had for its last attempt
  bool solved_ = false;
  int stable_iterations_ = 0;
  Value drop_ = 0;  // in the best value, over the last iteration
};

}  // namespace ringside::alphabeta
