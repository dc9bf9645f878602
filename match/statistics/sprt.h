// The generalised sequential probability ratio test on pairs of games, by Michel Van den Bergh's method.
#pragma once

#include <string_view>

#include "match/statistics/elo.h"

namespace ringside {

enum class EloModel : std::uint8_t { kNormalised, kLogistic };
enum class SprtVerdict : std::uint8_t { kNone, kH0, kH1 };

// "normalised" or "logistic"
std::string_view to_string(EloModel model);
// "none", "H0" or "H1"
std::string_view to_string(SprtVerdict verdict);

// Tests H0, that the player is elo0 stronger, against H1, that it is elo1 stronger.
struct Sprt {
  // Much further out, no spread of five results has the normalised Elo asked for.
  static constexpr double kLargestBound = 200;

  double elo0 = 0;
  double elo1 = 10;
  double alpha = 0.05;  // the chance of accepting H1 when H0 is true
  double beta = 0.05;   // and the reverse
  EloModel model = EloModel::kNormalised;

  double lower_bound() const;
  double upper_bound() const;
  // The log-likelihood ratio of H1 to H0. `weight` is what each pair is worth as evidence.
  double llr(const Pentanomial& pairs, double weight = 1) const;
  SprtVerdict verdict(const Pentanomial& pairs, double weight = 1) const;
};

}  // namespace ringside
