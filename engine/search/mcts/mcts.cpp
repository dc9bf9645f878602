#include "engine/search/mcts/mcts.h"

#include <cstring>

#include "engine/search/mcts/walker.h"
#include "engine/search/scoring.h"

namespace ringside {
namespace mcts {
namespace {

// About 100 microseconds.
constexpr std::uint64_t kVisitsBetweenChecks = 48;
// The target is for a choice in doubt. Alpha-beta takes about this much of it on average.
constexpr double kShareOfTarget = 0.55;
constexpr Milliseconds kFirstReport{20};
constexpr Milliseconds kLongestSilence{1000};

// A tree has no depth of its own. One "ply" stands for a doubling of the visits, which `go depth` can limit.
int depth_for(std::uint64_t visits) { return std::max(1, static_cast<int>(std::bit_width(visits))); }

// Spares the first search its page faults.
std::span<std::byte> touched(std::span<std::byte> memory) {
  std::memset(memory.data(), 0, memory.size());
  return memory;
}

// A guide's priors have any scale, and a guide with none leaves them at zero.
std::vector<Branch> branches_of(const Position& root, std::span<const Standing> standings,
                                std::uint64_t nodes) {
  double total = 0;
  for (const Standing& standing : standings) total += standing.node->prior;
  std::vector<Branch> branches;
  branches.reserve(standings.size());
  for (const Standing& standing : standings) {
    const double prior = total > 0 ? standing.node->prior / total : 1 / static_cast<double>(standings.size());
    branches.push_back(
        {standing.node->action, standing.visits, prior, score_of(root, standing.value(), nodes)});
  }
  return branches;
}

template <typename Guide>
class TreeSearch final : public Searcher {
 public:
  explicit TreeSearch(const SearchResources& resources)
      : threads_(resources.threads), tree_(touched(resources.memory)) {
    walkers_.reserve(threads_.size());
    for (int member = 0; member < threads_.size(); ++member) walkers_.emplace_back(tree_, resources.network);
  }

  SearchReport search(const SearchTask& task, SearchControl& control) override {
    // A root with only some of its actions is not the position's true node, so it is neither taken over nor
    // kept.
    const bool restricted = static_cast<int>(task.choices.size()) != count_legal_actions(task.position);
    if (restricted) tree_.clear();
    if (tree_.move_root(task.position) && tree_.is_half_full()) {
      tree_.compact([&control] {
        control.add_nodes(0);
        return control.is_halted() || control.has_used(0.25);
      });
    }
    for (std::size_t member = 0; member < walkers_.size(); ++member)
      walkers_[member].begin(task.seed + member, task.tuning);
    walkers_.front().expand_root(task.position, task.choices);

    threads_.run([&](int member) {
      if (member == 0) return lead(task, control);
      while (!control.is_halted()) walk(walkers_[member], task, control);
    });
    SearchReport report = report_of(task, control);
    if (restricted) tree_.clear();
    return report;
  }

  void forget() override { tree_.clear(); }

 private:
  void walk(Walker<Guide>& walker, const SearchTask& task, SearchControl& control) {
    const std::uint64_t count =
        control.nodes_until_check(std::min(kVisitsBetweenChecks, control.nodes() + Guide::kVisitsInStep));
    walker.visit_root(task.position, count);
    control.add_nodes(count);
  }

  void lead(const SearchTask& task, SearchControl& control) {
    Microseconds next_report = kFirstReport;
    while (true) {
      walk(walkers_.front(), task, control);
      if (has_searched_enough(task, control)) return control.halt();
      if (!task.on_progress || control.elapsed() < next_report) continue;
      next_report += std::min<Microseconds>(next_report, kLongestSilence);
      task.on_progress(report_of(task, control));
    }
  }

  bool has_searched_enough(const SearchTask& task, const SearchControl& control) {
    const Limits& limits = task.limits;
    return control.is_halted() || tree_.root().is_proven() || control.has_used(kShareOfTarget) ||
           (control.is_timed() && count_legal_actions(task.position) == 1) ||
           (limits.depth && depth_for(control.nodes()) >= *limits.depth) ||
           (limits.enough_nodes && control.nodes() >= *limits.enough_nodes);
  }

  SearchReport report_of(const SearchTask& task, const SearchControl& control) {
    SearchReport report{{}, control.nodes(), control.elapsed(), tree_.permille_full()};
    const std::optional<double> doubt = Guide::doubt(task.position, task.tuning);
    const std::vector<Standing> standings = best_first(tree_.children_of(tree_.root()), doubt);
    report.branches = branches_of(task.position, standings, report.nodes);
    Value value = kInfinite;
    for (const Standing& standing : standings) {
      if (static_cast<int>(report.lines.size()) == task.line_count) break;
      // A higher mean from fewer visits is luck, as far as the search can tell.
      value = std::min(value, standing.value());
      Line& line = report.lines.emplace_back(
          standing.is_drawn() ? drawn_line() : scored_line(task.position, value, report.nodes));
      line.actions = tree_.line_from(*standing.node, doubt);
      line.depth = depth_for(report.nodes);
      line.selective_depth = static_cast<int>(line.actions.size());
    }
    return report;
  }

  ThreadTeam& threads_;
  Tree tree_;
  std::vector<Walker<Guide>> walkers_;
};

}  // namespace
}  // namespace mcts

std::unique_ptr<Searcher> make_puct(const SearchResources& resources) {
  return std::make_unique<mcts::TreeSearch<mcts::NetworkGuide>>(resources);
}

std::unique_ptr<Searcher> make_uct(const SearchResources& resources) {
  return std::make_unique<mcts::TreeSearch<mcts::RandomGuide>>(resources);
}

}  // namespace ringside
