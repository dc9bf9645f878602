#include "protocol/ugi/player.h"

#include <algorithm>

#include "engine/engine.h"
#include "platform/text.h"

namespace ringside::ugi {
namespace {

// In a timed search, lines about the first moments would cost more than they tell.
constexpr Milliseconds kQuietStart{10};

class EnginePlayer final : public Player {
 public:
  Identity identity() const override {
    return {"Ringside " + std::string(version()), "the Ringside authors", list_options()};
  }
  Status set_option(std::string_view name, std::string_view value) override {
    return engine_.set_option(name, value);
  }
  Status prepare() override { return engine_.prepare(); }
  void new_game() override { engine_.new_game(); }
  void stop() override { engine_.stop(); }
  void ponder_hit() override { engine_.ponder_hit(); }
  void finish() override { engine_.finish(); }
  bool awaits_stop() const override { return engine_.awaits_stop(); }

  Status go(const Position& position, const Limits& limits, SendLines send) override {
    const bool timed = limits.move_time || limits.clock[position.actor()];
    const auto on_progress = [send, timed](const SearchReport& report) {
      if (!timed || report.time >= kQuietStart) send(info_lines(report));
    };
    const auto on_done = [send, with_ponder = engine_.options().ponder](const SearchReport& report) {
      std::vector<std::string> lines = info_lines(report);
      lines.push_back(best_move_line(report, with_ponder));
      send(lines);
    };
    engine_.set_position(position);
    return engine_.go(limits, on_progress, on_done);
  }

 private:
  Engine engine_;
};

}  // namespace

std::unique_ptr<Player> make_engine_player() { return std::make_unique<EnginePlayer>(); }

Bot::Bot(Identity identity, Listener listener)
    : identity_(std::move(identity)), listener_(std::move(listener)) {
  const std::vector<OptionInfo> engines = list_options();
  identity_.options.push_back(*std::ranges::find(engines, "Variant", &OptionInfo::name));
}

Status Bot::set_option(std::string_view name, std::string_view value) {
  for (const OptionInfo& option : identity_.options) {
    if (!equals_ignoring_case(option.name, name)) continue;
    const Result<std::int64_t> number = option.number_for(value);
    if (!number) return number.error();
    finish();
    listener_.set_option(option, option.choices.empty() ? std::string(value) : option.choices[*number]);
    return Ok{};
  }
  return Error{"there is no option " + quote(name)};
}

Status Bot::go(const Position& position, const Limits& limits, SendLines send) {
  if (limits.mate) return solver_->go(position, limits, std::move(send));
  {
    const std::lock_guard lock(mutex_);
    control_.begin(position, limits, Milliseconds(0));
    stage_ = position.is_over() ? Stage::kConcluded : Stage::kThinking;
    send_ = std::move(send);
    last_ = {};
    answer_if_due();
  }
  if (!position.is_over()) listener_.think(position, limits);
  return Ok{};
}

void Bot::report(const BotReport& report) {
  const std::lock_guard lock(mutex_);
  if (stage_ != Stage::kThinking) return;
  last_ = report;
  send_({info_line(report, control_.elapsed())});
}

void Bot::conclude() {
  const std::lock_guard lock(mutex_);
  if (stage_ == Stage::kThinking) stage_ = Stage::kConcluded;
  answer_if_due();
}

void Bot::stop() {
  solver_->stop();
  std::unique_lock lock(mutex_);
  control_.stop();
  answer_if_due();
  if (stage_ != Stage::kThinking) return;
  lock.unlock();
  listener_.stop();
}

void Bot::ponder_hit() {
  solver_->ponder_hit();
  const std::lock_guard lock(mutex_);
  control_.ponder_hit();
  answer_if_due();
}

void Bot::finish() {
  if (awaits_stop()) stop();
  solver_->finish();
  std::unique_lock lock(mutex_);
  answered_.wait(lock, [this] { return stage_ == Stage::kIdle; });
}

bool Bot::awaits_stop() const {
  const std::lock_guard lock(mutex_);
  return control_.is_held() || solver_->awaits_stop();
}

void Bot::answer_if_due() {
  if (stage_ != Stage::kConcluded || control_.is_held()) return;
  send_({"bestmove " + to_string(last_.actions.empty() ? Action() : last_.actions.front())});
  stage_ = Stage::kIdle;
  answered_.notify_all();
}

}  // namespace ringside::ugi
