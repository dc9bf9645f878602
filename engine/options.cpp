#include "engine/options.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>

#include "platform/text.h"

namespace ringside {
namespace {

constexpr int kMaxHashMebibytes = 1 << 20;
constexpr int kMaxThreads = 1024;
constexpr int kMaxOverhead = 5000;
constexpr int kMaxTunedValue = 4096;

// `store` gets a number for a spin, and the number of the choice for a check or a combo.
struct Option {
  OptionInfo info;
  std::function<void(Options&, std::int64_t number, std::string_view text)> store;
};

Option spin(std::string_view name, std::int64_t value, std::int64_t min, std::int64_t max, auto store) {
  return {{std::string(name), OptionInfo::Type::kSpin, std::to_string(value), min, max},
          [store](Options& options, std::int64_t number, std::string_view) { store(options, number); }};
}

Option spin(std::string_view name, int Options::*field, int min, int max) {
  return spin(name, Options().*field, min, max,
              [field](Options& options, std::int64_t number) { options.*field = static_cast<int>(number); });
}

template <typename Choice>
Option choice(std::string_view name, Choice Options::*field, const std::vector<std::string_view>& choices) {
  const auto type = std::is_same_v<Choice, bool> ? OptionInfo::Type::kCheck : OptionInfo::Type::kCombo;
  return {{std::string(name), type, std::string(choices[static_cast<int>(Options().*field)]), 0, 0,
           std::vector<std::string>(choices.begin(), choices.end())},
          [field](Options& options, std::int64_t number, std::string_view) {
            options.*field = static_cast<Choice>(number);
          }};
}

std::vector<Option> all_options() {
  std::vector<Option> all = {
      spin("Hash", &Options::hash_mebibytes, 1, kMaxHashMebibytes),
      spin("Threads", &Options::threads, 1, kMaxThreads),
      choice("Search", &Options::search, {"alphabeta", "mcts", "uct"}),
      choice("Variant", &Options::variant, {to_string(Variant::kStandard), to_string(Variant::kBlitz)}),
      spin("MultiPV", &Options::multi_pv, 1, kMaxActions),
      choice("Ponder", &Options::ponder, {"false", "true"}),
      spin("MoveOverhead", Options().move_overhead.count(), 0, kMaxOverhead,
           [](Options& options, std::int64_t number) { options.move_overhead = Milliseconds(number); }),
      spin("Seed", 0, 0, INT64_MAX, [](Options& options, std::int64_t number) { options.seed = number; }),
      {{"EvalFile", OptionInfo::Type::kString},
       [](Options& options, std::int64_t, std::string_view text) { options.eval_file = text; }},
      spin("Level", &Options::level, 1, kMaxLevel),
  };
  if constexpr (RINGSIDE_TUNING != 0) {
    for (const TunedConstant& constant : kTunedConstants) {
      all.push_back(spin(constant.name, Tuning().*constant.field, -kMaxTunedValue, kMaxTunedValue,
                         [constant](Options& options, std::int64_t number) {
                           options.tuning.*constant.field = static_cast<int>(number);
                         }));
    }
  }
  return all;
}

}  // namespace

Result<std::int64_t> OptionInfo::number_for(std::string_view value) const {
  if (type == Type::kString) return 0;
  if (type == Type::kSpin) return parse_integer(value, name, min, max);
  const auto found = std::find_if(choices.begin(), choices.end(), [value](std::string_view each) {
    return equals_ignoring_case(each, value);
  });
  if (found != choices.end()) return found - choices.begin();
  return Error{fmt::format("{} must be one of {}, not {}", name, fmt::join(choices, ", "), quote(value))};
}

std::vector<OptionInfo> list_options() {
  std::vector<OptionInfo> infos;
  for (const Option& option : all_options()) infos.push_back(option.info);
  return infos;
}

Result<Options> with_option(Options options, std::string_view name, std::string_view value) {
  for (const Option& option : all_options()) {
    if (!equals_ignoring_case(option.info.name, name)) continue;
    const Result<std::int64_t> number = option.info.number_for(value);
    if (!number) return number.error();
    option.store(options, *number, value);
    return options;
  }
  return Error{"there is no option " + quote(name)};
}

}  // namespace ringside
