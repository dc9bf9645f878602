#include "cli/config_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "cli/flags.h"
#include "engine/support/binary_file.h"
#include "match/player.h"
#include "platform/lines.h"
#include "platform/text.h"

namespace ringside::cli {
namespace {

constexpr std::size_t kLargestConfigFile = std::size_t{1} << 20;

struct FlagInFile {
  std::uint64_t line = 0;
  Arguments words;
};

// Of "--rounds=5", "--rounds".
std::string_view flag_in_word(std::string_view word) { return word.substr(0, word.find('=')); }

UsageError error_in_config(const std::string& path, std::uint64_t line, const std::string& cause) {
  return UsageError(fmt::format("{}:{}: {}", path, line, cause));
}

std::vector<FlagInFile> read_config_file(const std::string& path) {
  const Result<std::string> content = read_whole_file(path, kLargestConfigFile);
  if (!content) throw std::runtime_error(fmt::format("--config {}: {}", path, content.error().message));
  std::istringstream input(*content);
  LineSplitter lines(kLargestConfigFile, LineEnds::kFeedOrReturn);
  std::vector<FlagInFile> flags;
  while (const std::optional<TextLine> line = lines.next(input)) {
    const Result<Arguments> words = split_quoted(trim(line->text), Comments::kAfterHash);
    if (!words) throw error_in_config(path, lines.line_number(), "there is " + words.error().message);
    for (const std::string& word : *words) {
      // As in a command that was pasted from a shell.
      if (word == "\\") continue;
      if (word.starts_with("--")) flags.push_back({lines.line_number()});
      if (flags.empty()) {
        throw error_in_config(
            path, lines.line_number(),
            quote(word) + " is no flag; flags start with --, comments with #, and the text is UTF-8");
      }
      flags.back().words.push_back(word);
    }
  }
  return flags;
}

}  // namespace

Arguments with_config_file(const Arguments& arguments, const std::function<void(const Arguments&)>& check) {
  const auto config = std::ranges::find(arguments, "--config", flag_in_word);
  if (config == arguments.end()) return arguments;
  const bool is_joined = *config != "--config";
  if (!is_joined && config + 1 == arguments.end()) throw UsageError("--config needs a file");
  const std::string path = is_joined ? config->substr(config->find('=') + 1) : config[1];

  Arguments all;
  for (const auto& [line, words] : read_config_file(path)) {
    const std::string flag(flag_in_word(words.front()));
    const bool has_keys = flag == "--engine" || flag == "--each";
    const bool adds_up = flag == "--engine" || flag == "--option";
    try {
      if (flag == "--config" || flag == "--help") throw UsageError(flag + " cannot be in a file");
      if (!has_keys && !adds_up && std::ranges::count(all, flag, flag_in_word) > 0)
        throw UsageError(flag + " is given twice");
      check(words);
      if (has_keys) usable(check_player_keys({words.begin() + 1, words.end()}), flag);
    } catch (const UsageError& error) {
      throw error_in_config(path, line, error.what());
    }
    if (adds_up || std::ranges::count(arguments, flag, flag_in_word) == 0)
      all.insert(all.end(), words.begin(), words.end());
  }
  all.insert(all.end(), arguments.begin(), arguments.end());
  return all;
}

}  // namespace ringside::cli
