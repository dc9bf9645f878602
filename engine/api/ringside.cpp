#include "engine/api/ringside.h"

#include <algorithm>

#include "engine/engine.h"
#include "engine/rules/legality.h"
#include "engine/rules/movegen.h"
#include "engine/rules/position_string.h"

namespace ringside::api {
namespace {

template <typename T>
T value_of(Result<T> result) {
  if (!result) throw Error(result.error().message);
  return std::move(*result);
}

std::vector<std::string> tokens_of(std::span<const Action> actions) {
  std::vector<std::string> tokens;
  for (const Action action : actions) tokens.push_back(to_string(action));
  return tokens;
}

Report public_form(const SearchReport& found) {
  Report report{.nodes = found.nodes, .time = found.time};
  for (const ringside::Line& line : found.lines) {
    report.lines.push_back({tokens_of(line.actions), line.score.centipoints, line.score.mate, line.depth});
  }
  return report;
}

// Callers write milliseconds::max() for "no hurry", which the time budget's arithmetic could not hold.
constexpr Milliseconds kLongestTime = std::chrono::years{30};

Milliseconds bounded(Milliseconds time) { return std::clamp(time, Milliseconds{0}, kLongestTime); }

ringside::Limits inner_form(const Limits& wanted, ringside::Side actor) {
  ringside::Limits limits{.depth = wanted.depth, .nodes = wanted.nodes};
  if (wanted.move_time) limits.move_time = bounded(*wanted.move_time);
  if (wanted.clock) limits.clock[actor] = bounded(*wanted.clock);
  limits.increment[actor] = bounded(wanted.increment);
  return limits;
}

}  // namespace

std::string version() { return std::string(ringside::version()); }

struct Engine::State : ringside::Engine {
  Rules rules() const { return {options().variant}; }
};

Engine::Engine() : state_(std::make_unique<State>()) {}

Engine::~Engine() = default;

void Engine::set_option(std::string_view name, std::string_view value) {
  value_of(state_->set_option(name, value));
}

void Engine::new_game() {
  state_->new_game();
  state_->set_position(Position(state_->rules()));
}

void Engine::set_position(std::string_view position) {
  state_->set_position(value_of(parse_position(position, state_->rules())));
}

void Engine::play(std::string_view action) {
  const Position& before = state_->position();
  state_->set_position(before.after(value_of(parse_legal_action(before, action))));
}

std::string Engine::position() const { return to_string(state_->position()); }

std::vector<std::string> Engine::legal_actions() const {
  const ActionList actions = ringside::legal_actions(state_->position());
  return tokens_of({actions.begin(), actions.end()});
}

Side Engine::actor() const {
  return state_->position().actor() == ringside::Side::kWhite ? Side::kWhite : Side::kBlack;
}

Outcome Engine::outcome() const {
  switch (state_->position().outcome()) {
    case ringside::Outcome::kWhiteWins: return Outcome::kWhiteWins;
    case ringside::Outcome::kBlackWins: return Outcome::kBlackWins;
    case ringside::Outcome::kDraw: return Outcome::kDraw;
    default: return Outcome::kNone;
  }
}

Report Engine::search(const Limits& limits, const std::function<void(const Report&)>& on_progress) {
  if (state_->position().is_over()) return {};
  // An exception that passed through the search would leave its other threads running.
  std::exception_ptr failure;
  const auto relay = [&](const SearchReport& report) {
    try {
      if (on_progress && !failure) on_progress(public_form(report));
    } catch (...) {
      failure = std::current_exception();
      stop();
    }
  };
  const SearchReport report = value_of(state_->search(inner_form(limits, state_->position().actor()), relay));
  if (failure) std::rethrow_exception(failure);
  return public_form(report);
}

void Engine::stop() { state_->stop(); }

}  // namespace ringside::api
