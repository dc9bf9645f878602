// One thread's iterative deepening over the root's actions.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "engine/search/alphabeta/worker.h"
#include "engine/search/searcher.h"

namespace ringside::alphabeta {

class RootSearch {
 public:
  RootSearch(Worker& worker, const SearchTask& task, SearchControl& control);

  // Deepens until a limit is met, calling `on_iteration` after each depth but the last. For the first thread.
  void lead(const std::function<void()>& on_iteration);
  // Deepens until the search is halted. For every other thread.
  void assist(int member);

  std::vector<Line> lines() const;

 private:
  struct Choice {
    std::vector<Action> line;  // never empty
    Value value = 0;
    Bound bound = Bound::kExact;
    int depth = 1;
    std::uint64_t nodes = 0;
    Value ceiling = kInfinite;  // the quickest loss that has been proved for it

    void note_if_lost(Value at_most) {
      if (at_most <= -kProven) ceiling = std::min(ceiling, at_most);
    }
  };

  void iterate(int depth);
  void search_line(std::size_t first, int depth);
  Value search_choices(std::size_t first, Window window, int depth);
  void abandon_if_lost(std::size_t first, Value earlier_value, int earlier_depth);
  bool has_searched_enough(int depth) const;
  double share_of_target_time() const;

  Worker& worker_;
  const SearchTask& task_;
  SearchControl& control_;
  std::vector<Choice> choices_;  // best first
  std::size_t line_count_;
  int stable_iterations_ = 0;
  Value drop_ = 0;  // in the best value, over the last iteration
};

}  // namespace ringside::alphabeta
