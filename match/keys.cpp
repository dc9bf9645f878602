#include "match/keys.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/locale/utf.hpp>

#include "platform/text.h"

namespace ringside {
namespace {

constexpr double kLeastErrorRate = 1e-6;
constexpr double kGreatestErrorRate = 0.4;

bool is_one_line_of_utf8(std::string_view text) {
  namespace utf = boost::locale::utf;
  for (const auto* next = text.begin(); next != text.end();) {
    const utf::code_point letter = utf::utf_traits<char>::decode(next, text.end());
    if (letter == utf::illegal || letter == utf::incomplete || (letter < ' ' && letter != '\t')) return false;
  }
  return true;
}

EloModel parse_model(const std::string& name) {
  if (name == "logistic") return EloModel::kLogistic;
  if (name == "normalised" || name == "normalized") return EloModel::kNormalised;
  throw std::runtime_error("model must be normalised or logistic, not " + quote(name));
}

}  // namespace

std::vector<std::string> joined(const std::vector<std::vector<std::string>>& groups) {
  std::vector<std::string> words;
  for (const auto& group : groups) words.insert(words.end(), group.begin(), group.end());
  return words;
}

Result<Keys> parse_keys(const std::vector<std::string>& words) {
  Keys keys;
  for (const std::string& word : words) {
    const std::size_t equals = word.find('=');
    if (equals == 0 || equals == std::string::npos) return Error{quote(word) + " is not KEY=VALUE"};
    if (!is_one_line_of_utf8(word)) return Error{quote(word) + " is not one line of UTF-8 text"};
    std::string key = word.substr(0, equals);
    if (find_key(keys, key) != nullptr) return Error{quote(key) + " is given twice"};
    keys.emplace_back(std::move(key), word.substr(equals + 1));
  }
  return keys;
}

const std::string* find_key(const Keys& keys, std::string_view key) {
  const auto found = std::find_if(keys.begin(), keys.end(),
                                  [&](const auto& entry) { return equals_ignoring_case(entry.first, key); });
  return found == keys.end() ? nullptr : &found->second;
}

Result<Sprt> parse_sprt(const Keys& keys) try {
  Sprt sprt;
  for (const auto& [key, value] : keys) {
    if (key == "elo0" || key == "elo1") {
      (key == "elo0" ? sprt.elo0 : sprt.elo1) =
          parse_real(value, key, -Sprt::kLargestBound, Sprt::kLargestBound).or_throw();
    } else if (key == "alpha" || key == "beta") {
      (key == "alpha" ? sprt.alpha : sprt.beta) =
          parse_real(value, key, kLeastErrorRate, kGreatestErrorRate).or_throw();
    } else if (key == "model") {
      sprt.model = parse_model(value);
    } else {
      return Error{quote(key) + " is not one of elo0, elo1, alpha, beta and model"};
    }
  }
  if (find_key(keys, "elo0") == nullptr || find_key(keys, "elo1") == nullptr) {
    return Error{"give both bounds, as in elo0=0 elo1=10"};
  }
  if (sprt.elo0 >= sprt.elo1) return Error{"elo0 must be less than elo1"};
  return sprt;
} catch (const std::runtime_error& error) {
  return Error{error.what()};
}

Keys keys_of(const Sprt& sprt) {
  const auto text = [](double number) { return fmt::format("{}", number); };
  return {{"elo0", text(sprt.elo0)},
          {"elo1", text(sprt.elo1)},
          {"alpha", text(sprt.alpha)},
          {"beta", text(sprt.beta)},
          {"model", std::string(to_string(sprt.model))}};
}

}  // namespace ringside
