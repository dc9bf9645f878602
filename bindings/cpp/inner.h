// Between the installed interface and the engine's own types.
#pragma once

#include <filesystem>
#include <fstream>
#include <span>
#include <string>
#include <vector>

#include "bindings/cpp/ringside.h"
#include "engine/rules/position.h"

namespace ringside::api {

template <typename T>
T checked(Result<T> result) {
  if (!result) throw Error(result.error().message);
  return std::move(*result);
}

const ringside::Position& inner(const Position& position);
Position outer(const ringside::Position& position);

// The public enumerations list their values in the engine's order.
constexpr ringside::Side inner(Side side) { return static_cast<ringside::Side>(side); }
constexpr Side outer(ringside::Side side) { return static_cast<Side>(side); }
constexpr ringside::Outcome inner(Outcome outcome) { return static_cast<ringside::Outcome>(outcome); }
constexpr Outcome outer(ringside::Outcome outcome) { return static_cast<Outcome>(outcome); }

std::vector<std::string> tokens_of(std::span<const Action> actions);

std::ifstream open_to_read(const std::filesystem::path& file);

}  // namespace ringside::api
