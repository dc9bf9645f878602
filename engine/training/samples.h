// Training data: whole games with a value for each position, six bytes to an action.
#pragma once

#include <cstdint>
#include <istream>
#include <string>
#include <vector>

#include "engine/eval/value.h"

namespace ringside::training {

struct Step {
  Action action;
  Value value = 0;           // of the position before the action, within kMaxEvaluation
  bool exploratory = false;  // the action is not the search's, so what follows says little about `value`
  Action best;               // the search's; none after random play, and in version 1 if it was not played

  bool operator==(const Step&) const = default;
};

// From the empty board to the end.
struct SampleGame {
  std::uint32_t number = 0;
  Variant variant = Variant::kStandard;
  std::vector<Step> steps;

  bool operator==(const SampleGame&) const = default;
};

inline constexpr std::uint32_t kSamplesVersion = 2;

// What a file starts with. `run` tells one run of self-play from another.
std::string encode_file_header(std::uint64_t run);
// An earlier `version` is for going on with a file that has it.
std::string encode_game(const SampleGame& game, std::uint32_t version = kSamplesVersion);

class SampleReader {
 public:
  explicit SampleReader(std::istream& input) : input_(input) {}

  // Returns the file's `run`.
  Result<std::uint64_t> read_header();
  // False at the end, which may come in the middle of a game that a kill cut short. The game is checked
  // against its checksum, but not against the rules.
  Result<bool> read_game(SampleGame& game);

  // Known once the header is read.
  std::uint32_t version() const { return version_; }
  // Where the next game starts.
  std::uint64_t offset() const { return offset_; }
  void seek(std::uint64_t offset);

 private:
  std::istream& input_;
  std::uint32_t version_ = kSamplesVersion;
  std::uint64_t offset_ = 0;
  std::vector<std::uint16_t> words_;
};

}  // namespace ringside::training
