#include "engine/search/symmetric.h"

#include <algorithm>
#include <map>
#include <utility>

#include "engine/rules/symmetry.h"

namespace ringside {
namespace {

// Other than the identity.
std::vector<Symmetry> symmetries_of(const Position& position) {
  std::vector<Symmetry> symmetries;
  for (int number = 1; number < kSymmetryCount; ++number) {
    const auto symmetry = static_cast<Symmetry>(number);
    const auto stays = [&](Point point) {
      return position.at(transformed(point, symmetry)) == position.at(point);
    };
    if (std::ranges::all_of(kAllPoints, stays)) symmetries.push_back(symmetry);
  }
  return symmetries;
}

// The choices, in groups of equal ones.
class Twins {
 public:
  Twins(const std::vector<Action>& choices, const std::vector<Symmetry>& symmetries) {
    for (std::vector<Action> left = choices; !left.empty();) {
      const Action first = distinct_.emplace_back(left.front());
      std::erase(left, first);
      std::vector<Symmetry>& ways = ways_[first.bits()] = {Symmetry{}};
      for (const Symmetry symmetry : symmetries) {
        if (std::erase(left, transformed(first, symmetry)) > 0) ways.push_back(symmetry);
      }
    }
  }

  const std::vector<Action>& distinct() const { return distinct_; }

  SearchReport completed(SearchReport report, std::size_t line_count) const {
    for (const Line& line : std::exchange(report.lines, {})) {
      for (const Symmetry symmetry : ways_.at(line.actions.front().bits())) {
        if (report.lines.size() == line_count) break;
        for (Action& action : report.lines.emplace_back(line).actions) action = transformed(action, symmetry);
      }
    }
    // Equal actions share the visits and the prior of the one that was searched.
    for (const Branch& branch : std::exchange(report.branches, {})) {
      const std::vector<Symmetry>& ways = ways_.at(branch.action.bits());
      for (std::size_t twin = 0; twin < ways.size(); ++twin) {
        report.branches.push_back({transformed(branch.action, ways[twin]),
                                   (branch.visits + ways.size() - 1 - twin) / ways.size(),
                                   branch.prior / static_cast<double>(ways.size()), branch.score});
      }
    }
    return report;
  }

 private:
  std::vector<Action> distinct_;
  // By the bits of a distinct action: a symmetry that leads to each of its group.
  std::map<unsigned, std::vector<Symmetry>> ways_;
};

class SymmetricSearch final : public Searcher {
 public:
  explicit SymmetricSearch(std::unique_ptr<Searcher> searcher) : searcher_(std::move(searcher)) {}

  SearchReport search(const SearchTask& task, SearchControl& control) override {
    const std::vector<Symmetry> symmetries = symmetries_of(task.position);
    if (symmetries.empty()) return searcher_->search(task, control);

    const Twins twins(task.choices, symmetries);
    SearchTask reduced = task;
    reduced.choices = twins.distinct();
    if (task.on_progress) {
      reduced.on_progress = [&](const SearchReport& report) {
        task.on_progress(twins.completed(report, task.line_count));
      };
    }
    return twins.completed(searcher_->search(reduced, control), task.line_count);
  }

  void forget() override { searcher_->forget(); }

 private:
  std::unique_ptr<Searcher> searcher_;
};

}  // namespace

std::unique_ptr<Searcher> sparing_symmetric_actions(std::unique_ptr<Searcher> searcher) {
  return std::make_unique<SymmetricSearch>(std::move(searcher));
}

}  // namespace ringside
