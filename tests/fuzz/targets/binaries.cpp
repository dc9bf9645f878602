// A fuzzer cannot guess a checksum, so each of these also tries its input with the checksums made right.
#include <cstring>
#include <sstream>

#include "engine/eval/evaluator.h"
#include "engine/rules/movegen.h"
#include "engine/rules/position_string.h"
#include "engine/support/binary_file.h"
#include "engine/training/checkpoint.h"
#include "engine/training/examples.h"
#include "tests/fuzz/targets/targets.h"

namespace ringside::fuzz {
namespace {

void read_samples(const std::string& bytes) {
  std::istringstream file(bytes);
  training::SampleReader reader(file);
  if (!reader.read_header()) return;
  training::SampleGame game;
  for (Result<bool> more = reader.read_game(game); more && *more; more = reader.read_game(game)) {
    std::vector<training::Example> examples;
    if (!training::add_examples(game, 0.5F, examples)) continue;
    for (const training::Example& example : examples) {
      const float target = example.target.value_or(0);
      require(target >= 0 && target <= 1, "a target is an expected result");
    }
  }
}

// A game is 6 bytes of fields, 2 that check them, 4 that check the steps, and 4 or 6 for each step.
std::string with_games_sealed(std::string bytes) {
  const std::size_t step_size = bytes.starts_with("RINGSMP\n\1") ? 4 : 6;
  for (std::size_t game = Preamble::kBytesRead; game + 12 <= bytes.size();) {
    const std::size_t steps_size = step_size * static_cast<unsigned char>(bytes[game + 4]);
    const std::uint64_t fields = checksum(bytes.substr(game, 6));
    const std::uint64_t steps = checksum(bytes.substr(game + 12, steps_size));
    std::memcpy(&bytes[game + 6], &fields, 2);
    std::memcpy(&bytes[game + 8], &steps, 4);
    game += 12 + steps_size;
  }
  return bytes;
}

void fill_with_copies(void* target, std::size_t size, std::string_view pattern) {
  std::string copies = pattern.empty() ? std::string(1, '\0') : std::string(pattern);
  while (copies.size() < size) copies += copies;
  std::memcpy(target, copies.data(), size);
}

}  // namespace

void samples(std::string_view input) {
  read_samples(std::string(input));
  read_samples(with_games_sealed(std::string(input)));
}

void network(std::string_view input) {
  static_cast<void>(Network::from_bytes(input));
  Network made = Network::blank().or_throw();
  fill_with_copies(&made.weights(), sizeof(Weights), input);
  const Network loaded = Network::from_bytes(made.to_bytes()).or_throw();
  Evaluator evaluator(loaded);
  for (const Position& before : {Position(), reference_position()}) {
    for (const Action action : legal_actions(before)) {
      require(std::abs(evaluator.policy(before).logit_of(action)) <= -INT16_MIN, "a logit is in range");
      require(std::abs(evaluator.evaluate(before.after(action))) <= kMaxEvaluation, "a value is in range");
    }
  }
}

// A whole checkpoint is too large to fuzz, so the input replaces the start of one.
void checkpoint(std::string_view input) {
  static training::Parameters parameters(1);
  static const std::string kWhole = training::encode_checkpoint({}, parameters);
  static_cast<void>(training::decode_checkpoint(input, parameters));
  const std::string changed = std::string(kWhole).replace(0, input.size(), input);
  require(static_cast<bool>(training::decode_checkpoint(changed, parameters)) == (changed == kWhole),
          "damage is noticed");
}

}  // namespace ringside::fuzz
