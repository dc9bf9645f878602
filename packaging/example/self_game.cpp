// The engine plays a game against itself, and prints the actions.
#include <ringside/ringside.h>

#include <iostream>

int main() {
  ringside::api::Engine engine;
  ringside::api::Limits limits;
  limits.nodes = 2000;
  while (engine.outcome() == ringside::api::Outcome::kNone) {
    const std::string best = engine.search(limits).lines.front().actions.front();
    engine.play(best);
    std::cout << best << ' ';
  }
  std::cout << '\n';
}
