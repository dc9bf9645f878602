// A model in training, with all that its optimiser remembers.
#pragma once

#include <cstdint>
#include <span>

#include "engine/training/model.h"
#include "platform/large_buffer.h"

namespace ringside::training {

// One object that starts as zeros. Its rows are read in no order, so huge pages matter.
template <typename Object>
class Large {
 public:
  Large() : memory_(LargeBuffer::allocate(sizeof(Object)).or_throw()) {}
  Object& operator*() const { return *reinterpret_cast<Object*>(memory_.bytes().data()); }
  Object* operator->() const { return &**this; }

 private:
  LargeBuffer memory_;
};

// Of the lines' inputs.
inline constexpr int kFamilies = 1740;

class Parameters {
 public:
  // Random weights.
  explicit Parameters(std::uint64_t seed);

  Model& model() { return state_->model; }
  // One step of AdamW against the gradient of `examples` examples, which it leaves zero. The windows' rows
  // learn at `window_share` of the rate.
  void step(Model& gradient, float rate, std::size_t examples, float window_share = 1);

  // All that a checkpoint needs.
  std::span<Row> state() { return rows_of(*state_); }

 private:
  // The running means of a gradient and of its square.
  template <typename Rows>
  struct Moments {
    Rows means;
    Rows squares;
  };

  using Families = std::array<Row, kFamilies>;

  struct State {
    Model model;
    Moments<Model> moments;
    // Besides its own step, a row takes one with each family of similar rows, so a rare one learns from the
    // rest. The stages are one family.
    Moments<Model::Stage> of_stages;
    Moments<Families> of_families;
  };

  struct Pace;

  void step_families(const Model& gradient, Pace pace, float window_share);
  void step_stages(Model& gradient, Pace pace);
  void step_rows(std::span<Row> rows, Model& gradient, Pace pace, float limit);

  Large<State> state_;
  Large<Families> family_changes_;
};

}  // namespace ringside::training
