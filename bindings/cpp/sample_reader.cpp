#include <fmt/format.h>

#include "bindings/cpp/encoding.h"
#include "bindings/cpp/inner.h"
#include "engine/rules/movegen.h"
#include "engine/training/samples.h"

namespace ringside::api {

struct SampleReader::State {
  explicit State(const std::filesystem::path& file) : name(file.string()), input(open_to_read(file)) {}

  // False at the end, or at a fault.
  bool has_sample() {
    while (next == positions.size() && !has_ended) {
      next = 0;
      const Result<bool> loaded = load_game();
      if (loaded && *loaded) continue;
      if (!loaded) fault = name + ": " + loaded.error().message;
      positions.clear();
      has_ended = true;
    }
    return !has_ended;
  }

  Result<bool> load_game() {
    if (Result<bool> found = reader.read_game(game); !found || !*found) return found;
    positions.clear();
    ringside::Position position(Rules{game.variant});
    for (const training::Step& step : game.steps) {
      if (!is_legal(position, step.action)) {
        return ringside::Error{
            fmt::format("action {} of game {} is illegal", positions.size() + 1, game.number)};
      }
      positions.push_back(position);
      position.play(step.action);
    }
    if (!position.is_over()) return ringside::Error{fmt::format("game {} is unfinished", game.number)};
    outcome = position.outcome();
    return true;
  }

  float result_for(ringside::Side side) const {
    return outcome == ringside::Outcome::kDraw ? 0.5F : outcome == win_for(side) ? 1.0F : 0.0F;
  }

  void write_sample(const SampleArrays& arrays, std::size_t entry) {
    const ringside::Position& position = positions[next];
    const training::Step& step = game.steps[next++];
    encode(position, arrays.observations, arrays.masks, entry);
    if (arrays.positions != nullptr) arrays.positions[entry] = outer(position);
    if (arrays.actions != nullptr) arrays.actions[entry] = index_of_action(step.action);
    if (arrays.best != nullptr) arrays.best[entry] = step.best ? index_of_action(step.best) : -1;
    if (arrays.values != nullptr) arrays.values[entry] = expected_result(step.value);
    if (arrays.results != nullptr) arrays.results[entry] = result_for(position.actor());
    if (arrays.exploratory != nullptr) arrays.exploratory[entry] = step.exploratory;
    if (arrays.games != nullptr) arrays.games[entry] = game.number;
  }

  std::string name;
  std::ifstream input;
  training::SampleReader reader{input};
  training::SampleGame game;
  std::vector<ringside::Position> positions;  // before each of the game's steps
  ringside::Outcome outcome = ringside::Outcome::kNone;
  std::size_t next = 0;
  bool has_ended = false;
  std::optional<std::string> fault;
};

SampleReader::SampleReader(const std::filesystem::path& file) : state_(std::make_unique<State>(file)) {
  const Result<std::uint64_t> header = state_->reader.read_header();
  if (!header) throw Error(state_->name + ": " + header.error().message);
}

SampleReader::~SampleReader() = default;

std::size_t SampleReader::read(std::size_t count, const SampleArrays& arrays) {
  std::size_t filled = 0;
  while (filled < count && state_->has_sample()) state_->write_sample(arrays, filled++);
  if (filled == 0 && state_->fault) throw Error(*state_->fault);
  return filled;
}

}  // namespace ringside::api
