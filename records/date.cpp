#include "records/date.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <optional>
#include <span>
#include <vector>

#include "platform/text.h"
#include "records/record_text.h"

namespace ringside {
namespace {

constexpr std::array<std::string_view, 12> kMonths = {"january",   "february", "march",    "april",
                                                      "may",       "june",     "july",     "august",
                                                      "september", "october",  "november", "december"};
constexpr std::array<std::string_view, 7> kWeekdays = {"monday", "tuesday",  "wednesday", "thursday",
                                                       "friday", "saturday", "sunday"};

// As in strftime(), in English. A space stands for spaces and commas, and %z for the rest of a word.
std::vector<std::string_view> forms_of(DateForms forms) {
  std::vector<std::string_view> list = {"%Y-%m-%d",          "%Y-%m",          "%Y",
                                        "%Y-%m-%d %H:%M:%S", "%Y-%m-%d %H:%M", "%Y-%m-%dT%H:%M:%S%z"};
  if (forms == DateForms::kOfficial) {
    list.insert(list.end(),
                {"%Y.%m.%d", "%Y.%m.??", "%Y.??.??", "%Y/%m/%d", "%d.%m.%Y", "%d %b %Y", "%b %d %Y"});
  } else if (forms == DateForms::kSgf) {
    list.insert(list.end(), {"%a %b %d %H:%M:%S %z %Y", "%Y-%m-%d,%z"});
  } else {
    // Only the United States put the month first, and only they write AM and PM in capitals.
    list.insert(list.end(), {"%m/%d/%Y %H:%M:%S %p", "%d.%m.%Y %H:%M:%S", "%Y/%m/%d %H:%M:%S"});
  }
  return list;
}

// Takes the characters that `belongs` accepts off the front of `text`.
template <typename Predicate>
std::string_view take_while(std::string_view& text, Predicate belongs) {
  const std::string_view taken(text.begin(), std::ranges::find_if_not(text, belongs));
  text.remove_prefix(taken.size());
  return taken;
}

// From 1, for the whole name or its first three letters; else 0.
int take_name(std::string_view& text, std::span<const std::string_view> names) {
  const std::string word = to_lower(take_while(text, is_letter));
  const auto found = std::ranges::find_if(
      names, [&word](std::string_view name) { return word == name || word == name.substr(0, 3); });
  return found == names.end() ? 0 : static_cast<int>(found - names.begin()) + 1;
}

bool take_number(std::string_view& text, std::size_t fewest_digits, std::size_t most_digits, int& number) {
  const std::string_view digits = take_while(text, is_digit);
  if (digits.size() < fewest_digits || digits.size() > most_digits) return false;
  number = std::stoi(std::string(digits));
  return true;
}

class Moment {
 public:
  // Nothing unless the whole text has this form, and there is such a day and time.
  static std::optional<Moment> read(std::string_view text, std::string_view form) {
    Moment moment;
    for (std::size_t index = 0; index < form.size(); ++index) {
      if (form[index] == '%') {
        if (!moment.take_field(form[++index], text)) return std::nullopt;
      } else if (form[index] == ' ') {
        if (take_while(text, [](char sign) { return sign == ' ' || sign == ','; }).empty())
          return std::nullopt;
      } else {
        if (!text.starts_with(form[index])) return std::nullopt;
        text.remove_prefix(1);
      }
    }
    return text.empty() && moment.exists() ? std::optional(moment) : std::nullopt;
  }

  std::string date() const {
    if (month_ == kNone) return fmt::format("{:04}", year_);
    return fmt::format("{:04}-{:02}", year_, month_) + (day_ == kNone ? "" : fmt::format("-{:02}", day_));
  }
  std::string time() const {
    return hour_ == kNone ? "" : fmt::format("{:02}:{:02}:{:02}", hour_, minute_, second_);
  }

 private:
  static constexpr int kNone = -1;

  bool take_field(char field, std::string_view& text) {
    switch (field) {
      case 'Y': return take_number(text, 4, 4, year_);
      case 'm': return take_number(text, 1, 2, month_);
      case 'd': return take_number(text, 1, 2, day_);
      case 'H': return take_number(text, 1, 2, hour_);
      case 'M': return take_number(text, 2, 2, minute_);
      case 'S': return take_number(text, 2, 2, second_);
      case 'a': return take_name(text, kWeekdays) != 0;
      case 'b': month_ = take_name(text, kMonths); return true;
      case 'z': take_while(text, [](char sign) { return sign != ' '; }); return true;
      default: break;
    }
    const std::string_view half = take_while(text, is_letter);
    hour_ = hour_ % 12 + (half == "PM" ? 12 : 0);
    return half == "AM" || half == "PM";
  }

  bool exists() const {
    const auto day = std::chrono::year(year_) / (month_ == kNone ? 1 : month_) / (day_ == kNone ? 1 : day_);
    return day.ok() && hour_ < 24 && minute_ < 60 && second_ <= 60;
  }

  int year_ = 0;
  int month_ = kNone;
  int day_ = kNone;
  int hour_ = kNone;
  int minute_ = 0;
  int second_ = 0;
};

std::optional<Moment> moment_in(std::string_view text, const std::vector<std::string_view>& forms) {
  const std::string plain = without_typography(text);
  for (const std::string_view form : forms) {
    if (const std::optional<Moment> moment = Moment::read(trim(plain), form)) return moment;
  }
  return std::nullopt;
}

}  // namespace

void set_date(Record& record, std::string_view text, DateForms forms) {
  const std::optional<Moment> moment = moment_in(text, forms_of(forms));
  record.date = moment ? moment->date() : "";
  record.date_text = moment ? "" : text;
  if (moment && !moment->time().empty()) record.time = moment->time();
}

std::string parse_date(std::string_view text) {
  const std::optional<Moment> moment = moment_in(text, forms_of(DateForms::kOfficial));
  return moment ? moment->date() : "";
}

std::string parse_time(std::string_view text) {
  const std::optional<Moment> moment = moment_in(text, {"%H:%M:%S", "%H:%M"});
  return moment ? moment->time() : "";
}

std::string to_pgn_date(std::string_view date) {
  std::string text = std::string("????.??.??").replace(0, date.size(), date);
  std::ranges::replace(text, '-', '.');
  return text;
}

}  // namespace ringside
