// Ringside, an engine for YINSH, as a library. This header is the whole of its stable interface.
//
// Actions ("e5", "e5-e8", "xe2-e6", "xe5", "pass"), position strings and options are written as in UGI.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace ringside::api {

std::string version();

// A call that throws this has changed nothing.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

enum class Side { kWhite, kBlack };
enum class Outcome { kNone, kWhiteWins, kBlackWins, kDraw };

// A search ends at the first limit that it meets. With none, it goes on until stop().
struct Limits {
  std::optional<int> depth;
  std::optional<std::uint64_t> nodes;
  std::optional<std::chrono::milliseconds> move_time;
  std::optional<std::chrono::milliseconds> clock;  // of the side that acts
  std::chrono::milliseconds increment{0};          // for each action
};

// One of the best actions, and the play expected after it. Scores are for the side that acts.
struct Line {
  std::vector<std::string> actions;  // never empty
  int centipoints = 0;               // 100 is an expected result of 75%
  std::optional<int> mate;           // actions to a proven end; negative for the loser
  int depth = 0;
};

struct Report {
  std::vector<Line> lines;  // best first, up to MultiPV of them; none in a finished game
  std::uint64_t nodes = 0;
  std::chrono::microseconds time{0};
};

// One thread at a time uses an Engine, but stop() may come from any. Engines share nothing.
class Engine {
 public:
  // Starts at the empty board.
  Engine();
  ~Engine();
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;

  // Setting Variant empties the board.
  void set_option(std::string_view name, std::string_view value);
  // Empties the board, and forgets earlier searches.
  void new_game();
  void set_position(std::string_view position);
  void play(std::string_view action);

  std::string position() const;
  std::vector<std::string> legal_actions() const;
  // A side may act several times running.
  Side actor() const;
  Outcome outcome() const;

  // Returns when the search ends, and plays nothing. `on_progress` may call only stop(). If it throws, the
  // search ends and throws the same.
  Report search(const Limits& limits, const std::function<void(const Report&)>& on_progress = {});
  // Makes the running search return. With none running, it does nothing.
  void stop();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace ringside::api
