// The searches behind a review. Each starts afresh on one thread, so its answer depends on nothing but its
// query: not on the searches before it, nor on how many run at once.
#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "engine/engine.h"
#include "review/evaluation.h"

namespace ringside {

struct Query {
  Position position;
  std::vector<Action> choices;  // legal actions; empty for all
  std::uint64_t nodes = 1;
};

// By the solver alone. Nothing if the nodes run out. Throws std::runtime_error if a stop is requested.
std::optional<Evaluation> prove(const Query& query, const std::stop_token& stop);

// Throws std::runtime_error if the engine fails, or a stop is requested.
class Analyser {
 public:
  // `network` is a path, or empty for the built-in one.
  Analyser(const std::string& network, std::stop_token stop);

  // For the best of the choices. The line holds the rest of the actor's turn and two more, unless the game
  // ends.
  Evaluation answer(const Query& query);

 private:
  struct ValuedLine {
    Line line;
    double value = 0.5;
  };

  ValuedLine search(const Query& query);
  void extend_line(const Query& query, std::vector<Action>& line);
  void finish_forced_play(const Query& query, int mate, Evaluation& evaluation);

  Engine engine_;
  std::stop_token stop_;
};

}  // namespace ringside
