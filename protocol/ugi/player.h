// Who plays behind a UGI session: Ringside's engine, or a bot.
#pragma once

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/options.h"
#include "engine/search/control.h"
#include "protocol/ugi/replies.h"

namespace ringside::ugi {

struct Identity {
  std::string name;
  std::string author;
  std::vector<OptionInfo> options;  // Variant is one of them
};

// Sends lines, from any thread.
using SendLines = std::function<void(const std::vector<std::string>&)>;

// The session has the position, and calls finish() before new_game() and go(). The calls are as Engine's.
class Player {
 public:
  virtual ~Player() = default;

  virtual Identity identity() const = 0;
  virtual Status set_option(std::string_view name, std::string_view value) = 0;
  virtual Status prepare() = 0;
  virtual void new_game() = 0;
  // Starts a search and returns. Unless it is refused, `send` gets its `info` lines and one `bestmove`.
  virtual Status go(const Position& position, const Limits& limits, SendLines send) = 0;
  virtual void stop() = 0;
  virtual void ponder_hit() = 0;
  virtual void finish() = 0;
  virtual bool awaits_stop() const = 0;
};

std::unique_ptr<Player> make_engine_player();

// A player that thinks elsewhere, such as in Python. It leaves `go mate` to the engine's solver.
class Bot final : public Player {
 public:
  // These are called on the session's thread, and must not wait for the thinking.
  struct Listener {
    // The value is a valid one, and a choice is spelt as it was declared.
    std::function<void(const OptionInfo& option, const std::string& value)> set_option;
    // To be followed by report() at least once, and then by conclude().
    std::function<void(const Position&, const Limits&)> think;
    std::function<void()> stop;
  };

  // Variant is added to the options.
  Bot(Identity identity, Listener listener);

  // For the thread that thinks. The line must be legal, and that of the last report is played.
  void report(const BotReport& report);
  void conclude();

  Identity identity() const override { return identity_; }
  Status set_option(std::string_view name, std::string_view value) override;
  Status prepare() override { return Ok{}; }
  void new_game() override { solver_->new_game(); }
  Status go(const Position& position, const Limits& limits, SendLines send) override;
  void stop() override;
  void ponder_hit() override;
  void finish() override;
  bool awaits_stop() const override;

 private:
  enum class Stage : std::uint8_t { kIdle, kThinking, kConcluded };

  void answer_if_due();

  Identity identity_;
  Listener listener_;
  std::unique_ptr<Player> solver_ = make_engine_player();
  mutable std::mutex mutex_;
  std::condition_variable answered_;
  // The mutex guards the rest.
  SearchControl control_;
  Stage stage_ = Stage::kIdle;
  SendLines send_;
  BotReport last_;
};

}  // namespace ringside::ugi
