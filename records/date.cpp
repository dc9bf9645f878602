#include "records/date.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <optional>
#include <vector>

#include "platform/text.h"
#include "records/record_text.h"

namespace ringside {
namespace {

constexpr std::array<std::string_view, 12> kMonths = {"january",   "february", "march",    "april",
                                                      "may",       "june",     "july",     "august",
                                                      "september", "october",  "november", "december"};
constexpr std::size_t kShortMonth = 3;
constexpr std::size_t kYearDigits = 4;

struct DateParts {
  std::optional<int> year;
  std::optional<int> named_month;
  std::vector<int> numbers;  // the others, in order
  bool starts_with_year = false;

  void add(std::string_view run) {
    if (is_letter(run.front())) {
      const auto month = std::ranges::find_if(kMonths, [run](auto name) { return name.starts_with(run); });
      if (run.size() >= kShortMonth && month != kMonths.end())
        named_month = static_cast<int>(month - kMonths.begin()) + 1;
      return;
    }
    const Result<std::int64_t> parsed = parse_integer(run, "", 0, 9999);
    const int number = parsed ? static_cast<int>(*parsed) : 0;
    if (run.size() == kYearDigits && !year) {
      year = number;
      starts_with_year = numbers.empty();
    } else {
      numbers.push_back(number);
    }
  }
};

// "2026-03-19" in "2026-03-19t19:37", and nothing in "19:37:27" or "gmt+01:00".
std::string_view without_time(std::string_view word) {
  if (!contains(word, ":") && !contains(word, "+")) return word;
  return is_digit(word.front()) && contains(word, "t") ? word.substr(0, word.find('t')) : "";
}

DateParts parts_of(std::string_view text) {
  const std::string lower = to_lower(without_typography(text));
  DateParts parts;
  for (const std::string_view word : split_words(lower)) {
    for (std::string_view rest = without_time(word); !rest.empty();) {
      const auto end = std::ranges::find_if_not(rest, is_digit(rest.front()) ? is_digit : is_letter);
      const auto length = static_cast<std::size_t>(end - rest.begin());
      if (length > 0) parts.add(rest.substr(0, length));
      rest.remove_prefix(std::max<std::size_t>(length, 1));
    }
  }
  return parts;
}

// Empty if there is no such day.
std::string day_text(int year, int month, int day) {
  constexpr int kMostDays = 31;
  if (month > std::ssize(kMonths) || day > kMostDays) return "";
  return (std::chrono::year(year) / month / day).ok() ? fmt::format("{:04}-{:02}-{:02}", year, month, day)
                                                      : "";
}

}  // namespace

std::string parse_date(std::string_view text) {
  DateParts parts = parts_of(text);
  if (!parts.year) return "";
  // Under "2026.??.05" and "5 juin 2026", the one number is no month.
  const bool lacks_month = contains(text, "??.") || !parts.starts_with_year;
  if (!parts.named_month && parts.numbers.size() == 1 && lacks_month) return "";
  std::vector<int>& numbers = parts.numbers;
  if (parts.named_month) numbers.insert(numbers.begin(), *parts.named_month);
  if (numbers.empty()) return fmt::format("{:04}", *parts.year);
  if (numbers.size() == 1) return day_text(*parts.year, numbers[0], 1).substr(0, std::size("2026-03") - 1);

  std::string month_first = day_text(*parts.year, numbers[0], numbers[1]);
  // A time with "PM" in capitals is American, and so is the date beside it.
  const bool is_american = contains(text, "/") && (contains(text, " AM") || contains(text, " PM"));
  if (parts.named_month || parts.starts_with_year || (is_american && !month_first.empty()))
    return month_first;
  std::string day_first = day_text(*parts.year, numbers[1], numbers[0]);
  if (month_first.empty() || (contains(text, ".") && !contains(text, "/"))) return day_first;
  return day_first.empty() || day_first == month_first ? month_first : "";
}

std::string to_pgn_date(std::string_view date) {
  std::string text = std::string("????.??.??").replace(0, date.size(), date);
  std::ranges::replace(text, '-', '.');
  return text;
}

}  // namespace ringside
