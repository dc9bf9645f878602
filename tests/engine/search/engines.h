// Engines for tests.
#pragma once

#include <initializer_list>
#include <memory>

#include "engine/engine.h"

namespace ringside::test {

inline std::unique_ptr<Engine> engine_with(
    std::initializer_list<std::pair<std::string, std::string>> options) {
  auto engine = std::make_unique<Engine>();
  engine->set_option("Hash", "4").or_throw();
  engine->set_option("Seed", "1").or_throw();
  for (const auto& [name, value] : options) engine->set_option(name, value).or_throw();
  return engine;
}

inline SearchReport search(Engine& engine, const Position& position, const Limits& limits) {
  engine.set_position(position);
  return engine.search(limits).or_throw();
}

}  // namespace ringside::test
