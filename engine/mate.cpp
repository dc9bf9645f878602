#include "engine/mate.h"

#include <algorithm>

#include "engine/search/scoring.h"
#include "engine/solver/solver.h"

namespace ringside {
namespace {

// An action to play if the limit comes first. It has a control of its own, since a search ends by halting it.
SearchReport glance(Searcher& searcher, SearchTask task) {
  constexpr std::uint64_t kMostNodes = 10'000;
  constexpr std::uint64_t kShareOfLimit = 8;
  task.limits.nodes = std::min(kMostNodes, task.limits.nodes.value_or(UINT64_MAX) / kShareOfLimit);
  task.limits.infinite = task.limits.ponder = false;
  task.line_count = 1;
  task.on_progress = {};
  SearchControl control;
  control.begin(task.position, task.limits, Milliseconds(0));
  SearchReport report = searcher.search(task, control);
  // An end that it has seen need not be the nearest.
  Line& line = report.lines.front();
  if (line.score.mate) line.bound = *line.score.mate > 0 ? Bound::kLower : Bound::kUpper;
  return report;
}

Line line_of(const Proof& proof) {
  constexpr int kCertain = 1000;
  Line line{.value = value_of(proof)};
  line.actions = proof.line;
  line.depth = proof.horizon;
  line.selective_depth = std::max(proof.horizon, static_cast<int>(proof.line.size()));
  if (proof.verdict == Proven::kDraw) {
    line.chances.draw = kCertain;
  } else if (proof.verdict == Proven::kWin) {
    line.score.mate = proof.distance;
    line.chances.win = kCertain;
  } else {
    line.score.mate = -proof.distance;
    line.chances.loss = kCertain;
  }
  return line;
}

}  // namespace

SearchReport search_for_proof(Searcher& searcher, const SearchTask& task, SearchControl& control,
                              std::size_t table_mebibytes) {
  SearchReport report = glance(searcher, task);
  const std::uint64_t glanced = report.nodes;
  Line& line = report.lines.front();
  line.depth = 0;

  // True if the solver has finished another depth.
  const auto keep_up_with = [&](const Proof& proof) {
    control.add_nodes(glanced + proof.nodes - control.nodes());
    report.nodes = control.nodes();
    report.time = control.elapsed();
    const bool deeper = proof.horizon - 1 > line.depth;
    line.depth = line.selective_depth = proof.horizon - 1;
    return deeper;
  };
  const auto keep_going = [&](const Proof& so_far) {
    if (keep_up_with(so_far) && task.on_progress) task.on_progress(report);
    return !control.is_halted() && !control.has_used(1);
  };
  const std::uint64_t nodes = std::max(glanced, task.limits.nodes.value_or(UINT64_MAX)) - glanced;
  const Proof proof =
      solve(task.position, {.nodes = nodes,
                            .actions = std::min(*task.limits.mate, task.limits.depth.value_or(kLongestProof)),
                            .table_mebibytes = table_mebibytes,
                            .choices = task.choices,
                            .keep_going = keep_going});
  keep_up_with(proof);
  if (proof.verdict != Proven::kUnknown) line = line_of(proof);
  report.proof = proof;
  return report;
}

}  // namespace ringside
