#include "gui/requests/command_guard.h"

#include <algorithm>
#include <array>
#include <span>

#include "gui/requests/limits.h"
#include "platform/text.h"

namespace ringside::gui {
namespace {

using Words = std::span<const std::string_view>;
using namespace std::string_view_literals;

constexpr std::array kBareCommands = {"ugi"sv, "isready"sv, "uginewgame"sv, "stop"sv};
constexpr std::array kGameCommands = {"position"sv, "moves"sv, "query"sv, "go"sv};
constexpr std::array kUncappedOptions = {"level"sv, "multipv"sv, "search"sv, "seed"sv, "variant"sv};

bool is_among(Words words, std::string_view word) { return std::ranges::find(words, word) != words.end(); }

bool is_plain(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
         (letter >= '0' && letter <= '9');
}

Status check_at_most(std::string_view value, std::string_view name, int cap) {
  const Result<std::int64_t> number = parse_integer(value, name, 1, cap);
  return number ? Status(Ok{}) : number.error();
}

Status check_option(Words words) {
  if (words.size() != 5 || words[1] != "name" || words[3] != "value") {
    return Error{"a page sets an option as 'setoption name N value V', with one word for each"};
  }
  const std::string name = to_lower(words[2]);
  if (name == "hash") return check_at_most(words[4], "Hash", kMaxHashMebibytes);
  if (name == "threads") return check_at_most(words[4], "Threads", kMaxThreads);
  if (!is_among(kUncappedOptions, name)) return Error{"a page may not set " + quote(words[2])};
  if (!std::ranges::all_of(words[4], is_plain))
    return Error{"a page may not give the value " + quote(words[4])};
  return Ok{};
}

}  // namespace

Status check_page_command(std::string_view line) {
  // A line end would start a second, unchecked command.
  if (!std::ranges::all_of(line, [](char letter) { return letter >= ' ' && letter <= '~'; })) {
    return Error{quote(line) + " is not one line of plain ASCII"};
  }
  const std::vector<std::string_view> words = split_words(line);
  if (words.size() == 1 && is_among(kBareCommands, words[0])) return Ok{};
  if (!words.empty() && words[0] == "setoption") return check_option(words);
  // UCI has engines skip what they do not know and read on, so no later word may be a command with a file.
  // Not every engine can stop a perft.
  const std::string lower = to_lower(line);
  const bool hides_another =
      lower.find("setoption") != std::string::npos || lower.find("perft") != std::string::npos;
  if (!words.empty() && is_among(kGameCommands, words[0]) && !hides_another) return Ok{};
  return Error{"a page may not send " + quote(line)};
}

}  // namespace ringside::gui
