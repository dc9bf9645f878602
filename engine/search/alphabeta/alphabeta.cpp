#include "engine/search/alphabeta/alphabeta.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "engine/search/alphabeta/root.h"

namespace ringside {
namespace alphabeta {
namespace {

// The shortest proof counts most, and then the deepest search. A helper may have no lines.
std::pair<int, int> authority_of(const std::vector<Line>& lines) {
  if (lines.empty()) return {0, 0};
  const Line& best = lines.front();
  return {best.score.mate ? win_in(std::abs(*best.score.mate)) : 0, best.depth};
}

// Only the leader keeps to a depth limit, and finishes all of several lines.
std::vector<Line>& answer_among(std::vector<std::vector<Line>>& results, const SearchTask& task) {
  if (task.limits.depth || task.line_count > 1) return results.front();
  return *std::ranges::max_element(results, {}, authority_of);
}

class AlphaBeta final : public Searcher {
 public:
  explicit AlphaBeta(const SearchResources& resources)
      : threads_(resources.threads),
        evaluation_cache_(resources.memory.first(EvaluationCache::size_within(resources.memory.size()))),
        table_(resources.memory.subspan(EvaluationCache::size_within(resources.memory.size()))) {
    for (int member = 0; member < threads_.size(); ++member) {
      workers_.push_back(std::make_unique<Worker>(table_, evaluation_cache_, resources.network));
    }
  }

  SearchReport search(const SearchTask& task, SearchControl& control) override {
    table_.begin_search();
    std::vector<std::vector<Line>> results(threads_.size());
    threads_.run([&](int member) {
      if (member > 0 && control.is_halted()) return;
      RootSearch root(*workers_[member], task, control);
      if (member > 0) {
        root.assist(member);
      } else {
        root.lead([&] {
          if (task.on_progress) task.on_progress(report_of(root.lines(), control));
        });
        control.halt();
      }
      results[member] = root.lines();
    });
    return report_of(std::move(answer_among(results, task)), control);
  }

  // The evaluation cache holds only what the network would say again.
  void forget() override {
    table_.clear();
    for (const auto& worker : workers_) worker->forget();
  }

 private:
  SearchReport report_of(std::vector<Line> lines, const SearchControl& control) const {
    return {std::move(lines), control.nodes(), control.elapsed(), table_.permille_full()};
  }

  ThreadTeam& threads_;
  EvaluationCache evaluation_cache_;
  TranspositionTable table_;
  std::vector<std::unique_ptr<Worker>> workers_;
};

}  // namespace
}  // namespace alphabeta

std::unique_ptr<Searcher> make_alpha_beta(const SearchResources& resources) {
  return std::make_unique<alphabeta::AlphaBeta>(resources);
}

}  // namespace ringside
