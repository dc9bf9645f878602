#include "bindings/cpp/ringside.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>

#include "bindings/cpp/inner.h"
#include "engine/engine.h"
#include "engine/rules/legality.h"
#include "engine/rules/position_string.h"
#include "platform/text.h"

namespace ringside::api {
namespace {

Report public_form(const SearchReport& found) {
  Report report{.nodes = found.nodes, .time = found.time};
  for (const ringside::Line& line : found.lines) {
    report.lines.push_back({tokens_of(line.actions),
                            line.score.centipoints,
                            line.score.mate,
                            line.depth,
                            line.score.expected_result(),
                            {line.chances.win, line.chances.draw, line.chances.loss}});
  }
  for (const ringside::Branch& branch : found.branches) {
    report.branches.push_back(
        {to_string(branch.action), branch.visits, branch.prior, branch.score.expected_result()});
  }
  return report;
}

// Callers write milliseconds::max() for "no hurry", which the time budget's arithmetic could not hold.
constexpr Milliseconds kLongestTime = std::chrono::years{30};

Milliseconds bounded(Milliseconds time) { return std::clamp(time, Milliseconds{0}, kLongestTime); }

ringside::Limits inner_form(const Limits& wanted, const ringside::Position& root) {
  const ringside::Side actor = root.actor();
  ringside::Limits limits{.depth = wanted.depth, .nodes = wanted.nodes};
  if (wanted.move_time) limits.move_time = bounded(*wanted.move_time);
  if (wanted.clock) limits.clock[actor] = bounded(*wanted.clock);
  limits.increment[actor] = bounded(wanted.increment);
  // With any limit at all, the answer is not held back for a stop.
  if (limits.is_endless(actor)) limits.nodes = INT64_MAX;
  for (const std::string& action : wanted.actions)
    limits.search_moves.push_back(checked(parse_legal_action(root, action)));
  return limits;
}

}  // namespace

std::string version() { return std::string(ringside::version()); }

struct Engine::State {
  Rules rules() const { return {engine.options().variant}; }

  void move_to(const Position& next) {
    position = next;
    take_stop();
  }

  void stop() {
    const std::lock_guard lock(stop_mutex_);
    stop_wanted_ = true;
    engine.stop();
  }

  Report search(const Position& root, const Limits& wanted,
                const std::function<void(const Report&)>& on_progress) {
    const ringside::Limits limits = inner_form(wanted, inner(root));
    if (inner(root).is_over()) return {.stopped = take_stop()};
    // An exception that passed through the search would leave its other threads running.
    std::exception_ptr failure;
    const auto guarded = [&](const auto& callback) {
      try {
        if (!failure) callback();
      } catch (...) {
        failure = std::current_exception();
        stop();
      }
    };
    const auto relay = [&](const SearchReport& report) {
      if (on_progress) guarded([&] { on_progress(public_form(report)); });
    };
    const auto should_stop = [&] {
      guarded([&] {
        if (wanted.should_stop && !stop_wanted_ && wanted.should_stop()) stop();
      });
      return stop_wanted_.load();
    };
    engine.set_position(inner(root));
    const SearchReport report = checked(engine.search(limits, relay, should_stop));
    const bool stopped = take_stop();
    if (failure) std::rethrow_exception(failure);
    Report answer = public_form(report);
    answer.stopped = stopped;
    return answer;
  }

  ringside::Engine engine;
  Position position;

 private:
  bool take_stop() {
    const std::lock_guard lock(stop_mutex_);
    return stop_wanted_.exchange(false);
  }

  // Keeps the two halves of a stop() from reaching two different searches.
  std::mutex stop_mutex_;
  std::atomic<bool> stop_wanted_ = false;
};

Engine::Engine() : state_(std::make_unique<State>()) {}

Engine::~Engine() = default;

void Engine::set_option(std::string_view name, std::string_view value) {
  checked(state_->engine.set_option(name, value));
  if (equals_ignoring_case(name, "Variant")) state_->position = outer(ringside::Position(state_->rules()));
}

void Engine::new_game() {
  state_->engine.new_game();
  state_->move_to(outer(ringside::Position(state_->rules())));
}

void Engine::set_position(std::string_view position) {
  state_->move_to(outer(checked(parse_position(position, state_->rules()))));
}

void Engine::play(std::string_view action) { state_->move_to(state_->position.after(action)); }

const Position& Engine::position() const { return state_->position; }

Report Engine::search(const Limits& limits, const std::function<void(const Report&)>& on_progress,
                      const std::optional<Position>& root) {
  return state_->search(root.value_or(state_->position), limits, on_progress);
}

void Engine::stop() { state_->stop(); }

}  // namespace ringside::api
