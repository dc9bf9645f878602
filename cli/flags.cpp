#include "cli/flags.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/program_options.hpp>
#include <iostream>

#include "platform/text.h"

namespace ringside::cli {
namespace {

namespace po = boost::program_options;

constexpr unsigned kHelpWidth = 100;

std::string flag_of(const std::string& name) { return "--" + name.substr(0, name.find(' ')); }

}  // namespace

Flags::Flags(std::string usage, std::string description)
    : usage_(std::move(usage)), description_(std::move(description)) {}

Flags& Flags::add(const std::string& name, Arity arity, const std::string& help,
                  const std::string& default_value, std::function<void(const Words&)> store) {
  const std::size_t space = name.find(' ');
  flags_.push_back(
      {.name = name.substr(0, space),
       .value_name = space == std::string::npos ? "VALUE" : name.substr(space + 1),
       .help = default_value.empty() ? help : fmt::format("{} (default {})", help, default_value),
       .arity = arity,
       .store = std::move(store)});
  return *this;
}

Flags& Flags::toggle(const std::string& name, bool& target, const std::string& help) {
  return add(name, Arity::kNone, help, "", [&target](const Words&) { target = true; });
}

Flags& Flags::text(const std::string& name, std::string& target, const std::string& help) {
  return add(name, Arity::kOne, help, target, [name, &target](const Words& words) {
    // Most likely a shell variable that is not set.
    if (words.front().empty()) throw UsageError(flag_of(name) + " is empty");
    target = words.front();
  });
}

Flags& Flags::add_integer(const std::string& name, std::int64_t present, std::int64_t min, std::int64_t max,
                          const std::string& help, std::function<void(std::int64_t)> store) {
  const std::string default_value = present >= min && present <= max ? std::to_string(present) : "";
  return add(name, Arity::kOne, help, default_value, [=, store = std::move(store)](const Words& words) {
    const Result<std::int64_t> value = parse_integer(words.front(), flag_of(name), min, max);
    if (!value) throw UsageError(value.error().message);
    store(*value);
  });
}

Flags& Flags::real(const std::string& name, double& target, double min, double max, const std::string& help) {
  const std::string default_value = target >= min && target <= max ? fmt::format("{}", target) : "";
  return add(name, Arity::kOne, help, default_value, [=, &target](const Words& words) {
    const Result<double> value = parse_real(words.front(), flag_of(name), min, max);
    if (!value) throw UsageError(value.error().message);
    target = *value;
  });
}

Flags& Flags::groups(const std::string& name, std::vector<Words>& target, const std::string& help) {
  return add(name, Arity::kMany, help, "", [&target](const Words& words) { target.push_back(words); });
}

Flags& Flags::operands(Words& target) {
  operands_ = &target;
  return *this;
}

Flags& Flags::required() {
  flags_.back().required = true;
  return *this;
}

bool Flags::given(const std::string& flag) const {
  return std::any_of(flags_.begin(), flags_.end(),
                     [&](const Flag& each) { return each.name == flag && each.given; });
}

void Flags::take(const std::string& name, const Words& words) {
  const auto flag =
      std::find_if(flags_.begin(), flags_.end(), [&](const Flag& each) { return each.name == name; });
  if (flag == flags_.end()) {
    if (operands_ == nullptr) throw UsageError("unexpected argument " + quote(words.front()));
    operands_->insert(operands_->end(), words.begin(), words.end());
    return;
  }
  if (flag->given && flag->arity != Arity::kMany) throw UsageError("--" + name + " is given twice");
  flag->given = true;
  flag->store(words);
}

bool Flags::parse(const Arguments& arguments) {
  po::options_description described("Options", kHelpWidth);
  for (const Flag& flag : flags_) {
    if (flag.arity == Arity::kNone) {
      described.add_options()(flag.name.c_str(), flag.help.c_str());
      continue;
    }
    auto* value = po::value<Words>()->value_name(flag.value_name);
    described.add_options()(flag.name.c_str(), flag.arity == Arity::kMany ? value->multitoken() : value,
                            flag.help.c_str());
  }
  described.add_options()("help,h", "show this help");

  std::vector<po::option> found;
  try {
    // An abbreviation that works today would break once a later flag shares it.
    const int style = po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
    found = po::command_line_parser(arguments).options(described).style(style).run().options;
  } catch (const po::error& error) {
    throw UsageError(error.what());
  }
  if (std::any_of(found.begin(), found.end(),
                  [](const po::option& each) { return each.string_key == "help"; })) {
    std::cout << "Usage: ringside " << usage_ << "\n\n" << description_ << "\n\n" << described;
    return false;
  }
  for (const po::option& option : found) take(option.string_key, option.value);
  for (const Flag& flag : flags_) {
    if (flag.required && !flag.given) throw UsageError("--" + flag.name + " is required");
  }
  return true;
}

}  // namespace ringside::cli
