#include "engine/search/control.h"

#include <algorithm>

#include "platform/host.h"

namespace ringside {
namespace {

constexpr Milliseconds kIdlePollInterval{10};

}  // namespace

void SearchControl::begin(const Position& position, const Limits& limits, Milliseconds overhead) {
  const std::lock_guard lock(mutex_);
  start_ = Clock::now();
  budget_ = plan_time(position, limits, overhead);
  node_limit_ = limits.nodes;
  endless_ = limits.is_endless(position.actor());
  pondered_ = Microseconds(0);
  pondering_ = limits.ponder;
  stop_requested_ = false;
  halted_ = false;
  nodes_ = 0;
  should_stop_ = nullptr;
}

void SearchControl::poll_with(std::function<bool()> should_stop) {
  should_stop_ = std::move(should_stop);
  polling_thread_ = std::this_thread::get_id();
}

void SearchControl::poll() {
  heed_host();
  if (should_stop_ && std::this_thread::get_id() == polling_thread_ && !stop_requested_ && should_stop_())
    stop();
}

void SearchControl::stop() {
  const std::lock_guard lock(mutex_);
  stop_requested_ = true;
  halt();
  released_.notify_all();
}

void SearchControl::ponder_hit() {
  const std::lock_guard lock(mutex_);
  if (!pondering_) return;
  pondered_ = elapsed();
  pondering_ = false;
  released_.notify_all();
}

void SearchControl::wait_for_release() {
  std::unique_lock lock(mutex_);
  const auto is_released = [this] { return !is_held(); };
  while (should_stop_ && !released_.wait_for(lock, kIdlePollInterval, is_released)) {
    lock.unlock();
    poll();
    lock.lock();
  }
  released_.wait(lock, is_released);
}

void SearchControl::add_nodes(std::uint64_t count) {
  poll();
  const std::uint64_t total = nodes_.fetch_add(count, std::memory_order_relaxed) + count;
  if (node_limit_ && total >= *node_limit_) halt();
  if (is_timed() && elapsed() - pondered_.load() >= *budget_.maximum) halt();
}

std::uint64_t SearchControl::nodes_until_check(std::uint64_t most) const {
  if (!node_limit_) return most;
  return std::clamp<std::uint64_t>(*node_limit_ - std::min(*node_limit_, nodes()), 1, most);
}

Microseconds SearchControl::elapsed() const {
  return std::chrono::duration_cast<Microseconds>(Clock::now() - start_);
}

// Time spent pondering counts towards the target, though not towards the maximum: it was not on our clock.
bool SearchControl::has_used(double share) const {
  return budget_.target && !pondering_ && elapsed() >= *budget_.target * share;
}

}  // namespace ringside
