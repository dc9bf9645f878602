#include "match/sprt_keys.h"

#include <fmt/format.h>

#include <stdexcept>

#include "platform/text.h"

namespace ringside {
namespace {

constexpr double kLeastErrorRate = 1e-6;
constexpr double kGreatestErrorRate = 0.4;

EloModel parse_model(const std::string& name) {
  if (name == "logistic") return EloModel::kLogistic;
  if (name == "normalised" || name == "normalized") return EloModel::kNormalised;
  throw std::runtime_error("model must be normalised or logistic, not " + quote(name));
}

}  // namespace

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

Result<Sprt> parse_sprt(const std::vector<std::string>& words) {
  const Result<Keys> keys = parse_keys(words);
  return keys ? parse_sprt(*keys) : keys.error();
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
