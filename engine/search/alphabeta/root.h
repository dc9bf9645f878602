// One thread's iterative deepening over the root's actions.
#pragma once

#include <functional>
#include <vector>

#include "engine/search/alphabeta/choice.h"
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
