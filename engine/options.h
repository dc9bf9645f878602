// The engine's settings, by type and by name.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules/rules.h"
#include "engine/search/limits.h"
#include "engine/search/tuning.h"

namespace ringside {

enum class SearchKind : std::uint8_t { kAlphaBeta, kMcts, kUct };

inline constexpr int kMaxLevel = 20;

struct Options {
  int hash_mebibytes = 64;
  int threads = 1;
  SearchKind search = SearchKind::kAlphaBeta;
  Variant variant = Variant::kStandard;
  int multi_pv = 1;
  bool ponder = false;
  Milliseconds move_overhead{5};
  std::uint64_t seed = 0;  // 0 picks a fresh one
  std::string eval_file;   // empty for the embedded network
  int level = kMaxLevel;
  Tuning tuning;
};

// An option as a front end lists it.
struct OptionInfo {
  enum class Type : std::uint8_t { kSpin, kCheck, kCombo, kString };

  std::string name;
  Type type = Type::kSpin;
  std::string default_value;
  std::int64_t min = 0;
  std::int64_t max = 0;
  std::vector<std::string> choices;

  // Refuses a bad value. Gives a spin's number, or the place of the choice for a check or a combo.
  Result<std::int64_t> number_for(std::string_view value) const;
};

std::vector<OptionInfo> list_options();

// `options` with one of them changed. Names and choices may be in any letter case.
Result<Options> with_option(Options options, std::string_view name, std::string_view value);

}  // namespace ringside
