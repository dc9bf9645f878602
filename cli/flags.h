// A subcommand's flags and operands. Boost.Program_options does the parsing, in flags.cpp alone, because it
// is slow to compile.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "cli/commands.h"
#include "platform/result.h"

namespace ringside::cli {

// The value of a result, or a UsageError that names the flag.
template <typename T>
T usable(Result<T> result, const std::string& flag) {
  if (!result) throw UsageError(flag + ": " + result.error().message);
  return std::move(*result);
}

// Each call binds a flag to a variable, whose present value is the default. `name` is like "depth N": the
// flag without its dashes, and what --help calls its value.
class Flags {
 public:
  // `usage` follows "ringside " in the help, as in "perft --depth N [options]".
  Flags(std::string usage, std::string description);
  ~Flags();

  Flags& toggle(const std::string& name, bool& target, const std::string& help);
  Flags& text(const std::string& name, std::string& target, const std::string& help);
  Flags& checked_text(const std::string& name, std::string& target, Status (*check)(std::string_view),
                      const std::string& help);
  // A flag that takes one word and may be repeated.
  Flags& texts(const std::string& name, std::vector<std::string>& target, const std::string& help);
  // A default outside the range stands for "not given", and is left out of the help.
  template <typename Integer>
  Flags& integer(const std::string& name, Integer& target, std::int64_t min, std::int64_t max,
                 const std::string& help) {
    static_assert(std::is_integral_v<Integer>);
    return add_integer(name, static_cast<std::int64_t>(target), min, max, help,
                       [&target](std::int64_t value) { target = static_cast<Integer>(value); });
  }
  Flags& real(const std::string& name, double& target, double min, double max, const std::string& help);
  // A flag that takes several words and may be repeated: one group of words for each use.
  Flags& groups(const std::string& name, std::vector<std::vector<std::string>>& target,
                const std::string& help);
  // The words that belong to no flag.
  Flags& operands(std::vector<std::string>& target);
  // Marks the flag added last.
  Flags& required();

  // False if --help was asked for and has been printed. Throws UsageError.
  [[nodiscard]] bool parse(const Arguments& arguments);
  bool given(const std::string& flag) const;

 private:
  struct Parser;

  Flags& add_integer(const std::string& name, std::int64_t present, std::int64_t min, std::int64_t max,
                     const std::string& help, std::function<void(std::int64_t)> store);

  std::unique_ptr<Parser> parser_;
};

}  // namespace ringside::cli
