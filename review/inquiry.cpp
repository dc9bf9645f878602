#include "review/inquiry.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <functional>
#include <memory>

#include "review/doubt.h"
#include "review/judge.h"
#include "review/sharing.h"

namespace ringside {
namespace {

// Efforts are in units of the settings' nodes. Every step gets the first, and one in doubt the next.
constexpr std::array<double, 3> kEfforts = {1.0 / 3, 2, 8};
// The mean over the steps that the first search leaves open.
constexpr double kMeanEffort = 2.7;
// The doubts are weighed afresh after each such share of the budget. Smaller rounds would leave threads idle.
constexpr double kRoundShare = 0.25;

// An even review searches again whatever its first search finds less clear than this.
constexpr double kEvenFirstEffort = 1.0 / 30;
constexpr double kClearValue = 0.996;

struct Order {
  std::size_t step = 0;
  std::uint64_t nodes = 0;
  double urgency = 0;
};

std::uint64_t total_nodes(const std::vector<Order>& orders) {
  std::uint64_t total = 0;
  for (const Order& order : orders) total += order.nodes;
  return total;
}

// What to search is settled between rounds, by the caller's thread. So the threads change only the time.
class Inquiry {
 public:
  Inquiry(std::vector<ReviewStep>& steps, const ReviewSettings& settings)
      : steps_(steps),
        settings_(settings),
        team_(ThreadTeam::create(std::min(settings.threads, static_cast<int>(steps.size()))).or_throw()),
        judges_(team_.size()) {}

  void search_by_doubt() {
    const auto is_open = std::mem_fn(&ReviewStep::is_open);
    const auto budget = [&] { return nodes_for(kMeanEffort) * std::ranges::count_if(steps_, is_open); };
    planned_ = budget();
    carry_out(orders_for(is_open, kEfforts.front()));
    planned_ = budget();
    spent_ = nodes_for(kEfforts.front()) * std::ranges::count_if(steps_, is_open);
    for (std::vector<Order> orders = next_round(); !orders.empty(); orders = next_round()) carry_out(orders);
  }

  void search_evenly() {
    planned_ = nodes_for(1) * steps_.size();
    carry_out(orders_for(&ReviewStep::is_open, kEvenFirstEffort));
    const auto is_unclear = [](const ReviewStep& step) {
      return step.is_open() && std::abs(step.best_other.value().value - 0.5) < kClearValue - 0.5;
    };
    const std::vector<Order> orders = orders_for(is_unclear, 1);
    planned_ = spent_ + total_nodes(orders);
    carry_out(orders);
  }

 private:
  std::uint64_t nodes_for(double effort) const {
    return static_cast<std::uint64_t>(
        std::max(1LL, std::llround(effort * static_cast<double>(settings_.nodes))));
  }

  std::vector<Order> orders_for(const std::function<bool(const ReviewStep&)>& is_wanted,
                                double effort) const {
    std::vector<Order> orders;
    for (std::size_t index = 0; index < steps_.size(); ++index) {
      if (is_wanted(steps_[index])) orders.push_back({index, nodes_for(effort)});
    }
    return orders;
  }

  // The next search of every step that is in doubt, most urgent first.
  std::vector<Order> wishes() const {
    const std::vector<double> doubts = doubts_of(steps_);
    std::vector<Order> orders;
    for (std::size_t index = 0; index < steps_.size(); ++index) {
      const auto is_deeper = [&](double effort) { return nodes_for(effort) > steps_[index].nodes; };
      const auto effort = std::ranges::find_if(kEfforts, is_deeper);
      if (effort != kEfforts.end() && doubts[index] > 0)
        orders.push_back({index, nodes_for(*effort), doubts[index] / std::sqrt(*effort)});
    }
    std::ranges::stable_sort(orders, std::greater(), &Order::urgency);
    return orders;
  }

  std::vector<Order> next_round() const {
    std::vector<Order> orders;
    std::uint64_t nodes = 0;
    for (const Order& order : wishes()) {
      if (spent_ + nodes + order.nodes > planned_) continue;
      orders.push_back(order);
      nodes += order.nodes;
      if (static_cast<double>(nodes) >= kRoundShare * static_cast<double>(planned_)) break;
    }
    // With the long searches first, the threads finish closer together.
    std::ranges::stable_sort(orders, std::greater(), &Order::nodes);
    return orders;
  }

  void carry_out(const std::vector<Order>& orders) {
    share_jobs(team_, orders.size(), [&](int member, std::size_t job) {
      std::unique_ptr<Judge>& judge = judges_[member];
      if (!judge) judge = std::make_unique<Judge>(settings_.network, settings_.stop);
      ReviewStep& step = steps_[orders[job].step];
      step.nodes = orders[job].nodes;
      step.best_other = judge->answer({step.before, step.others, step.nodes});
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
  std::vector<std::unique_ptr<Judge>> judges_;  // one for each member, made when it first has work
  std::uint64_t planned_ = 0;
  std::atomic<std::uint64_t> spent_ = 0;
  double reported_ = 0;
};

}  // namespace

void search_steps(std::vector<ReviewStep>& steps, const ReviewSettings& settings) {
  Inquiry inquiry(steps, settings);
  if (settings.is_even) {
    inquiry.search_evenly();
  } else {
    inquiry.search_by_doubt();
  }
}

}  // namespace ringside
