#include "engine/search/alphabeta/alphabeta.h"

#include "engine/search/alphabeta/root.h"

namespace ringside {
namespace alphabeta {
namespace {

class AlphaBeta final : public Searcher {
 public:
  explicit AlphaBeta(const SearchResources& resources)
      : threads_(resources.threads), table_(resources.memory) {
    for (int member = 0; member < threads_.size(); ++member) {
      workers_.push_back(std::make_unique<Worker>(table_, resources.network));
    }
  }

  SearchReport search(const SearchTask& task, SearchControl& control) override {
    table_.begin_search();
    std::vector<Line> lines;
    threads_.run([&](int member) {
      if (member > 0 && control.is_halted()) return;
      RootSearch root(*workers_[member], task, control);
      if (member > 0) return root.assist(member);
      root.lead([&] {
        if (task.on_progress) task.on_progress(report_of(root.lines(), control));
      });
      control.halt();
      lines = root.lines();
    });
    return report_of(std::move(lines), control);
  }

  void forget() override {
    table_.clear();
    for (const auto& worker : workers_) worker->forget();
  }

 private:
  SearchReport report_of(std::vector<Line> lines, const SearchControl& control) const {
    return {std::move(lines), control.nodes(), control.elapsed(), table_.permille_full()};
  }

  ThreadTeam& threads_;
  Table table_;
  std::vector<std::unique_ptr<Worker>> workers_;
};

}  // namespace
}  // namespace alphabeta

std::unique_ptr<Searcher> make_alpha_beta(const SearchResources& resources) {
  return std::make_unique<alphabeta::AlphaBeta>(resources);
}

}  // namespace ringside
