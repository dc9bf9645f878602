// The numbers that training really changes. Each row of the model is a sum of parameter rows: one of its own,
// and some that it shares with similar rows. A rare pattern then starts from what its relatives have learned.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/training/model.h"

namespace ringside::training {

class Parameters {
 public:
  explicit Parameters(std::uint64_t seed);

  // Writes the model that the parameters stand for.
  void compose(std::span<Row> model) const;
  // The inverse of compose(): the shared rows take as much of the model as they can, and the own rows the
  // rest.
  void fit_to(std::span<const Row> model);
  // Takes over a gradient with respect to the model, and leaves it zero.
  void collect(std::span<Row> model_gradient);
  // One step of AdamW, against the gradient collected from `examples` examples. The windows' rows
  // learn at `window_share` of the rate.
  void step(float rate, std::size_t examples, float window_share = 1);

  // All that a checkpoint needs: the values and the optimiser's two moments.
  std::span<Row> state() { return state_; }
  std::size_t size() const { return gradient_.size(); }
  // How many rows an architecture has. Each one's own come last, so an earlier checkpoint holds the first
  // rows.
  std::size_t size_in(Architecture architecture) const;

 private:
  // How a parameter row is trained.
  struct Habit {
    float rate;   // as a share of the step's rate
    float decay;  // pulls a row's own part towards zero, and so the row towards its relatives
  };

  void describe_patterns();
  void describe_facts();
  void describe_stages();
  void describe_crossings();
  void describe_risks();
  void draw_first_values(std::uint64_t seed);
  std::uint32_t add_rows(int count, Habit habit);

  std::vector<std::vector<std::uint32_t>> parts_;  // by model row; its own part comes first
  std::vector<Habit> habits_;
  std::vector<Row> state_;
  std::vector<Row> gradient_;
  std::uint32_t first_shared_pattern_ = 0;
  std::uint32_t first_fact_ = 0;
  std::uint32_t first_crossing_ = 0;
  std::uint32_t first_risk_ = 0;
  std::uint32_t bias_ = 0;
  std::uint32_t first_shared_stage_row_ = 0;
};

}  // namespace ringside::training
