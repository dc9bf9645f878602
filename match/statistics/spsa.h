// Simultaneous perturbation stochastic approximation: all values are nudged at once, both ways, and the games
// between the two say which way to go.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace ringside {

struct TunedOption {
  std::string name;
  std::int64_t start = 0;
  std::int64_t step = 1;  // how far it is nudged either way
  std::int64_t min = 0;
  std::int64_t max = 0;
};

// One for each option.
using OptionValues = std::vector<std::int64_t>;

struct Nudges {
  OptionValues plus;
  OptionValues minus;
};

class Spsa {
 public:
  static constexpr double kDefaultRate = 0.15;

  struct Waypoint {
    std::uint64_t games = 0;
    std::vector<double> values;
  };

  // `rate` is how many steps a won game moves a value at first. It falls as the games go on, whatever their
  // number is to be, so a run can be extended.
  Spsa(std::vector<TunedOption> options, double rate);

  Nudges nudges(std::uint64_t seed) const;
  // `lead` is 1 if `plus` won a game, -1 if it lost, and 0 for a draw.
  void learn(const Nudges& nudges, int lead);

  const std::vector<TunedOption>& options() const { return options_; }
  std::uint64_t games() const { return now_.games; }
  // From the start until now, at even steps.
  std::vector<Waypoint> path() const;
  // The mean over the second half of the path, which is steadier than its end.
  OptionValues result() const;

 private:
  std::vector<TunedOption> options_;
  double rate_;
  Waypoint now_;
  std::vector<Waypoint> path_;
  std::uint64_t path_step_ = 2;
};

}  // namespace ringside
