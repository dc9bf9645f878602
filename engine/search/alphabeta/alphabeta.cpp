#include "engine/search/alphabeta/alphabeta.h"

#include <algorithm>

#include "engine/search/alphabeta/root.h"

namespace ringside {
namespace alphabeta {
namespace {

// Of each thread's lines, those of the thread that came deepest. A helper may have none.
std::vector<Line>& answer_among(std::vector<std::vector<Line>>& results, const SearchTask& task) {
  std::vector<Line>& of_leader = results.front();
  if (task.limits.depth || task.line_count > 1 || of_leader.front().score.mate) return of_leader;
  return *std::ranges::max_element(
      results, {}, [](const std::vector<Line>& lines) { return lines.empty() ? 0 : lines.front().depth; });
}

class AlphaBeta final : public Searcher {
 public:
  explicit AlphaBeta(const SearchResources& resources)
      : threads_(resources.threads),
        appraisals_(resources.memory.first(Appraisals::size_within(resources.memory.size()))),
        table_(resources.memory.subspan(Appraisals::size_within(resources.memory.size()))) {
    for (int member = 0; member < threads_.size(); ++member) {
      workers_.push_back(std::make_unique<Worker>(table_, appraisals_, resources.network));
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

  void forget() override {
    table_.clear();
    appraisals_.clear();
    for (const auto& worker : workers_) worker->forget();
  }

 private:
  SearchReport report_of(std::vector<Line> lines, const SearchControl& control) const {
    return {std::move(lines), control.nodes(), control.elapsed(), table_.permille_full()};
  }

  ThreadTeam& threads_;
  Appraisals appraisals_;
  Table table_;
  std::vector<std::unique_ptr<Worker>> workers_;
};

}  // namespace
}  // namespace alphabeta

std::unique_ptr<Searcher> make_alpha_beta(const SearchResources& resources) {
  return std::make_unique<alphabeta::AlphaBeta>(resources);
}

}  // namespace ringside
