#include "match/statistics/spsa.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/support/random.h"

namespace ringside {
namespace {

// Spall's exponent, and the games over which the rate hardly falls.
constexpr double kRateDecay = 0.602;
constexpr double kSettlingGames = 100;
constexpr std::size_t kLongestPath = 200;

}  // namespace

Spsa::Spsa(std::vector<TunedOption> options, double rate) : options_(std::move(options)), rate_(rate) {
  for (const TunedOption& option : options_) now_.values.push_back(static_cast<double>(option.start));
  path_.push_back(now_);
}

Nudges Spsa::nudges(std::uint64_t seed) const {
  Random random(seed);
  Nudges nudges;
  for (std::size_t index = 0; index < options_.size(); ++index) {
    const TunedOption& option = options_[index];
    const std::int64_t value = std::llround(now_.values[index]);
    const std::int64_t step = random.below(2) == 0 ? option.step : -option.step;
    nudges.plus.push_back(std::clamp(value + step, option.min, option.max));
    nudges.minus.push_back(std::clamp(value - step, option.min, option.max));
  }
  return nudges;
}

void Spsa::learn(const Nudges& nudges, int lead) {
  // Both games of a round get one rate, so that the colours cancel.
  const auto earlier = static_cast<double>(now_.games - now_.games % 2);
  const double rate = rate_ * std::pow(1 + earlier / kSettlingGames, -kRateDecay);
  for (std::size_t index = 0; index < options_.size(); ++index) {
    const double step = static_cast<double>(nudges.plus[index] - nudges.minus[index]) / 2;
    now_.values[index] =
        std::clamp(now_.values[index] + rate * lead * step, static_cast<double>(options_[index].min),
                   static_cast<double>(options_[index].max));
  }
  if (++now_.games % path_step_ == 0) path_.push_back(now_);
  if (path_.size() <= kLongestPath) return;
  path_step_ *= 2;
  std::erase_if(path_, [this](const Waypoint& point) { return point.games % path_step_ != 0; });
}

std::vector<Spsa::Waypoint> Spsa::path() const {
  std::vector<Waypoint> points = path_;
  if (points.back().games != now_.games) points.push_back(now_);
  return points;
}

OptionValues Spsa::result() const {
  const std::vector<Waypoint> points = path();
  const std::size_t first = points.size() / 2;
  OptionValues means;
  for (std::size_t index = 0; index < options_.size(); ++index) {
    double sum = 0;
    for (std::size_t point = first; point < points.size(); ++point) sum += points[point].values[index];
    means.push_back(std::llround(sum / static_cast<double>(points.size() - first)));
  }
  return means;
}

}  // namespace ringside
