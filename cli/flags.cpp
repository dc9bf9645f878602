#include "cli/flags.h"

#include <fmt/format.h>

#include <boost/program_options.hpp>
#include <iostream>

#include "platform/text.h"

namespace ringside::cli {
namespace {

namespace po = boost::program_options;

using Words = std::vector<std::string>;

constexpr unsigned kHelpWidth = 100;

// The words of each use of a flag, which the library would run together.
struct WordGroups {
  std::vector<Words> groups;
};

// The library finds this by the types of its arguments.
void validate(boost::any& stored, const Words& words, WordGroups* /*type*/, int /*overload*/) {
  if (stored.empty()) stored = WordGroups{};
  boost::any_cast<WordGroups&>(stored).groups.push_back(words);
}

std::string key_of(const std::string& name) { return name.substr(0, name.find(' ')); }
std::string flag_of(const std::string& name) { return "--" + key_of(name); }

template <typename T>
T or_usage_error(Result<T> result) {
  if (!result) throw UsageError(result.error().message);
  return *result;
}

}  // namespace

struct Flags::Parser {
  std::string heading;
  po::options_description options{"Options", kHelpWidth};
  po::variables_map values;
  std::function<void()> require_last;
  Words* operands = nullptr;

  template <typename T>
  void add(const std::string& name, po::typed_value<T>* value, const std::string& help) {
    const std::size_t space = name.find(' ');
    value->value_name(space == std::string::npos ? "VALUE" : name.substr(space + 1));
    options.add_options()(key_of(name).c_str(), value, help.c_str());
    require_last = [value] { value->required(); };
  }

  // Numbers come this way too, because the library's errors do not give their range.
  void add_word(const std::string& name, const std::string& help, const std::string& default_value,
                const std::function<void(const std::string&)>& store) {
    add(name, po::value<std::string>()->notifier(store),
        default_value.empty() ? help : fmt::format("{} (default {})", help, default_value));
  }
};

Flags::Flags(std::string usage, std::string description) : parser_(std::make_unique<Parser>()) {
  parser_->heading = "Usage: ringside " + std::move(usage) + "\n\n" + std::move(description) + "\n\n";
}

Flags::~Flags() = default;

Flags& Flags::toggle(const std::string& name, bool& target, const std::string& help) {
  parser_->add(name, po::bool_switch(&target)->default_value(target), help);
  return *this;
}

Flags& Flags::text(const std::string& name, std::string& target, const std::string& help) {
  return checked_text(name, target, nullptr, help);
}

Flags& Flags::checked_text(const std::string& name, std::string& target, Status (*check)(std::string_view),
                           const std::string& help) {
  parser_->add_word(name, help, target, [name, check, &target](const std::string& word) {
    // Most likely a shell variable that is not set.
    if (word.empty()) throw UsageError(flag_of(name) + " is empty");
    if (check != nullptr) usable(check(word), flag_of(name));
    target = word;
  });
  return *this;
}

Flags& Flags::texts(const std::string& name, Words& target, const std::string& help) {
  parser_->add(name, po::value<Words>(&target), help);
  return *this;
}

Flags& Flags::add_integer(const std::string& name, std::int64_t present, std::int64_t min, std::int64_t max,
                          const std::string& help, std::function<void(std::int64_t)> store) {
  const std::string default_value = present >= min && present <= max ? std::to_string(present) : "";
  parser_->add_word(name, help, default_value, [=, store = std::move(store)](const std::string& word) {
    store(or_usage_error(parse_integer(word, flag_of(name), min, max)));
  });
  return *this;
}

Flags& Flags::real(const std::string& name, double& target, double min, double max, const std::string& help) {
  const std::string default_value = target >= min && target <= max ? fmt::format("{}", target) : "";
  parser_->add_word(name, help, default_value, [=, &target](const std::string& word) {
    target = or_usage_error(parse_real(word, flag_of(name), min, max));
  });
  return *this;
}

Flags& Flags::groups(const std::string& name, std::vector<Words>& target, const std::string& help) {
  const auto store = [&target](const WordGroups& found) { target = found.groups; };
  parser_->add(name, po::value<WordGroups>()->multitoken()->notifier(store), help);
  return *this;
}

Flags& Flags::operands(Words& target) {
  parser_->operands = &target;
  return *this;
}

Flags& Flags::required() {
  parser_->require_last();
  return *this;
}

bool Flags::given(const std::string& flag) const {
  return parser_->values.count(flag) > 0 && !parser_->values[flag].defaulted();
}

bool Flags::parse(const Arguments& arguments) try {
  parser_->options.add_options()("help,h", "show this help");
  // An abbreviation that works today would break once a later flag shares it.
  const int style = po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
  const po::parsed_options found =
      po::command_line_parser(arguments).options(parser_->options).style(style).run();
  po::store(found, parser_->values);
  if (given("help")) {
    std::cout << parser_->heading << parser_->options;
    return false;
  }
  const Words operands = po::collect_unrecognized(found.options, po::include_positional);
  if (parser_->operands != nullptr) {
    *parser_->operands = operands;
  } else if (!operands.empty()) {
    throw UsageError("unexpected argument " + quote(operands.front()));
  }
  po::notify(parser_->values);
  return true;
} catch (const po::error& error) {
  throw UsageError(error.what());
}

}  // namespace ringside::cli
