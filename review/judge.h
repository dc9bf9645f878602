// The searches behind a review. Each starts afresh on one thread, so its answer depends on nothing but its
// question: not on the searches before it, nor on how many run at once.
#pragma once

#include <cstdint>
#include <stop_token>
#include <string>
#include <vector>

#include "engine/engine.h"
#include "review/forecast.h"

namespace ringside {

struct Question {
  Position position;
  std::vector<Action> choices;  // legal actions; at least one
  std::uint64_t nodes = 1;
};

// Throws std::runtime_error if the engine fails, or a stop is requested.
class Judge {
 public:
  // `network` is a path, or empty for the built-in one.
  Judge(const std::string& network, std::stop_token stop);

  // For the best of the choices. The line holds at least the rest of the actor's turn.
  Forecast answer(const Question& question);

 private:
  struct Finding {
    Line line;
    double value = 0.5;
  };

  Finding search(const Question& question);
  Proof prove(const Question& question, std::uint64_t nodes) const;
  void finish_turn(const Question& question, std::vector<Action>& line);
  void finish_forced_play(const Question& question, int mate, Forecast& forecast);
  void throw_if_stopped() const;

  Engine engine_;
  std::stop_token stop_;
};

}  // namespace ringside
