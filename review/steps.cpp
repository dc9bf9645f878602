#include "review/steps.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <exception>
#include <memory>
#include <utility>

#include "engine/rules/movegen.h"
#include "engine/search/volatility.h"
#include "review/analyser.h"

namespace ringside {
namespace {

// Once a loss is this far outside the marks' thresholds, its size no longer matters.
constexpr double kMarkMargin = 0.02;

// A coarse bell curve, with heavy tails.
struct SearchError {
  double deviations;
  double chance;
};
constexpr std::array<SearchError, 4> kSearchErrors = {{{-2, 0.1}, {-0.8, 0.4}, {0.8, 0.4}, {2, 0.1}}};

// The standard deviation of a search's error, in logits. It is fitted to how far searches of 15,000 to
// 240,000 nodes fell from ones of 1.8 million, and shrinks very slowly with the nodes.
double usual_error(const ReviewStep& step) {
  constexpr double kWhenCalm = 0.1;
  constexpr double kPerVolatility = 3.3;
  return (kWhenCalm + kPerVolatility * Volatility(step.before).ratio()) * error_factor(step.nodes);
}

double shifted(double value, double logits) { return value / (value + (1 - value) * std::exp(-logits)); }

// back_up() without the lines, and with `value` in place of what the step at `changed` found. The last turn
// comes first.
std::vector<double> losses_if(const std::vector<ReviewStep>& steps, std::size_t changed, double value) {
  std::vector<double> losses;
  double best = 0;  // for the actor of the step in hand
  double played = 0;
  for (std::size_t index = steps.size(); index-- > 0;) {
    const ReviewStep& step = steps[index];
    if (step.best_other) best = std::max(best, index == changed ? value : step.best_other->value);
    if (!step.played) played = best;
    if (index > 0 && steps[index - 1].before.actor() == step.before.actor()) continue;
    losses.push_back(std::clamp(best - played, kInaccuracyLoss - kMarkMargin, kBlunderLoss + kMarkMargin));
    played = best = 1 - best;
  }
  return losses;
}

// Efforts are in units of the settings' nodes. Every step gets the first, and one in doubt the next.
constexpr std::array<double, 3> kEfforts = {1.0 / 3, 2, kDeepestEffort};
// The mean over the steps that the first search leaves open.
constexpr double kMeanEffort = 2.7;
// The uncertainties are weighed afresh after each such share of the budget. Smaller rounds would leave
// threads idle.
constexpr double kRoundShare = 0.25;

// An even review searches again whatever its first search finds less clear than this.
constexpr double kEvenFirstEffort = 1.0 / 30;
constexpr double kClearValue = 0.996;

struct SearchJob {
  std::size_t step = 0;
  std::uint64_t nodes = 0;
  double urgency = 0;
};

std::uint64_t total_nodes(const std::vector<SearchJob>& jobs) {
  std::uint64_t total = 0;
  for (const SearchJob& job : jobs) total += job.nodes;
  return total;
}

// What to search is settled between rounds, by the caller's thread. So the threads change only the time.
class SearchScheduler {
 public:
  SearchScheduler(std::vector<ReviewStep>& steps, const ReviewSettings& settings)
      : steps_(steps),
        settings_(settings),
        team_(ThreadTeam::create(std::min(settings.threads, static_cast<int>(steps.size()))).or_throw()),
        analysers_(team_.size()) {}

  void search_by_uncertainty() {
    const auto is_open = std::mem_fn(&ReviewStep::is_open);
    const auto budget = [&] { return nodes_for(kMeanEffort) * std::ranges::count_if(steps_, is_open); };
    planned_ = budget();
    run(jobs_for(is_open, kEfforts.front()));
    planned_ = budget();
    spent_ = nodes_for(kEfforts.front()) * std::ranges::count_if(steps_, is_open);
    for (std::vector<SearchJob> jobs = next_round(); !jobs.empty(); jobs = next_round()) run(jobs);
  }

  void search_evenly() {
    planned_ = nodes_for(1) * steps_.size();
    run(jobs_for(&ReviewStep::is_open, kEvenFirstEffort));
    const auto is_unclear = [](const ReviewStep& step) {
      return step.is_open() && std::abs(step.best_other.value().value - 0.5) < kClearValue - 0.5;
    };
    const std::vector<SearchJob> jobs = jobs_for(is_unclear, 1);
    planned_ = spent_ + total_nodes(jobs);
    run(jobs);
  }

 private:
  std::uint64_t nodes_for(double effort) const {
    return static_cast<std::uint64_t>(
        std::max(1LL, std::llround(effort * static_cast<double>(settings_.nodes))));
  }

  std::vector<SearchJob> jobs_for(const std::function<bool(const ReviewStep&)>& is_wanted,
                                  double effort) const {
    std::vector<SearchJob> jobs;
    for (std::size_t index = 0; index < steps_.size(); ++index) {
      if (is_wanted(steps_[index])) jobs.push_back({index, nodes_for(effort)});
    }
    return jobs;
  }

  // The next search of every step that is in doubt, most urgent first.
  std::vector<SearchJob> candidates() const {
    const std::vector<double> uncertainties = uncertainties_of(steps_);
    std::vector<SearchJob> jobs;
    for (std::size_t index = 0; index < steps_.size(); ++index) {
      const auto is_deeper = [&](double effort) { return nodes_for(effort) > steps_[index].nodes; };
      const auto effort = std::ranges::find_if(kEfforts, is_deeper);
      if (effort != kEfforts.end() && uncertainties[index] > 0)
        jobs.push_back({index, nodes_for(*effort), uncertainties[index] / std::sqrt(*effort)});
    }
    std::ranges::stable_sort(jobs, std::greater(), &SearchJob::urgency);
    return jobs;
  }

  std::vector<SearchJob> next_round() const {
    std::vector<SearchJob> jobs;
    std::uint64_t nodes = 0;
    for (const SearchJob& job : candidates()) {
      if (spent_ + nodes + job.nodes > planned_) continue;
      jobs.push_back(job);
      nodes += job.nodes;
      if (static_cast<double>(nodes) >= kRoundShare * static_cast<double>(planned_)) break;
    }
    // With the long searches first, the threads finish closer together.
    std::ranges::stable_sort(jobs, std::greater(), &SearchJob::nodes);
    return jobs;
  }

  void run(const std::vector<SearchJob>& jobs) {
    parallel_for(team_, jobs.size(), [&](int member, std::size_t index) {
      std::unique_ptr<Analyser>& analyser = analysers_[member];
      if (!analyser) analyser = std::make_unique<Analyser>(settings_.network, settings_.stop);
      ReviewStep& step = steps_[jobs[index].step];
      step.nodes = jobs[index].nodes;
      step.best_other = analyser->answer({step.before, step.others, step.nodes});
      spent_ += step.nodes;
      if (member == 0) report_progress();
    });
  }

  void report_progress() {
    reported_ = std::clamp(static_cast<double>(spent_) / static_cast<double>(planned_), reported_, 1.0);
    if (settings_.on_progress) settings_.on_progress(reported_);
  }

  std::vector<ReviewStep>& steps_;
  const ReviewSettings& settings_;
  ThreadTeam team_;
  std::vector<std::unique_ptr<Analyser>> analysers_;  // one for each member, made when it first has work
  std::uint64_t planned_ = 0;
  std::atomic<std::uint64_t> spent_ = 0;
  double reported_ = 0;
};

}  // namespace

std::vector<Action> others_than(Action played, const Position& position) {
  const bool may_have_images = played && position.phase() == Phase::kPlace;
  const Key played_key = may_have_images ? canonical_key(position.after(played)) : 0;
  std::vector<Action> others;
  for (const Action action : legal_actions(position)) {
    if (action != played && !(may_have_images && canonical_key(position.after(action)) == played_key))
      others.push_back(action);
  }
  return others;
}

std::vector<ReviewStep> steps_of(const Game& game, std::size_t book_actions) {
  std::vector<ReviewStep> steps;
  Position position = game.start();
  for (const Action action : game.actions()) {
    ReviewStep step{.before = position, .played = action};
    if (steps.size() >= book_actions) step.others = others_than(action, position);
    steps.push_back(std::move(step));
    position.play(action);
  }
  steps.push_back({.before = position, .others = others_than({}, position)});
  if (position.is_over()) steps.back().best_other = evaluation_of_finished(position);
  return steps;
}

std::vector<Evaluation> back_up(const std::vector<ReviewStep>& steps) {
  std::vector<Evaluation> best(steps.size());
  best.back() = steps.back().best_other.value();
  for (std::size_t index = steps.size() - 1; index-- > 0;) {
    const ReviewStep& step = steps[index];
    best[index] = carried_back(step.before, {&step.played, 1}, best[index + 1]);
    if (step.best_other) best[index] = better_of(std::move(best[index]), *step.best_other);
  }
  return best;
}

double error_factor(std::uint64_t nodes) {
  constexpr double kPowerOfNodes = -0.13;
  return std::pow(static_cast<double>(nodes) / kDefaultReviewNodes, kPowerOfNodes);
}

std::vector<double> uncertainties_of(const std::vector<ReviewStep>& steps) {
  const std::vector<double> present = losses_if(steps, steps.size(), 0);
  std::vector<double> uncertainties(steps.size());
  for (std::size_t index = 0; index < steps.size(); ++index) {
    const ReviewStep& step = steps[index];
    if (!step.is_open()) continue;
    for (const SearchError& error : kSearchErrors) {
      const double value = shifted(step.best_other.value().value, error.deviations * usual_error(step));
      const std::vector<double> losses = losses_if(steps, index, value);
      for (std::size_t turn = 0; turn < losses.size(); ++turn)
        uncertainties[index] += error.chance * std::pow(losses[turn] - present[turn], 2);
    }
  }
  return uncertainties;
}

void search_steps(std::vector<ReviewStep>& steps, const ReviewSettings& settings) {
  SearchScheduler scheduler(steps, settings);
  if (settings.is_even) {
    scheduler.search_evenly();
  } else {
    scheduler.search_by_uncertainty();
  }
}

void parallel_for(ThreadTeam& team, std::size_t count, const std::function<void(int, std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  std::vector<std::exception_ptr> failures(team.size());
  team.run([&](int member) {
    try {
      for (std::size_t job = next++; job < count; job = next++) work(member, job);
    } catch (...) {
      failures[member] = std::current_exception();
      next = count;
    }
  });
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

}  // namespace ringside
