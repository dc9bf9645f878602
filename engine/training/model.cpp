#include "engine/training/model.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "engine/rules/movegen.h"

namespace ringside::training {
namespace {

constexpr float kStep = 1.0F / (1 << kChannelBits);
constexpr float kUnlimited = std::numeric_limits<float>::max();
constexpr float kLineFloor = kLowestOfLine * kStep;
constexpr float kPointCeiling = kHighestOfPoint * kStep;
constexpr float kSumCeiling = 255 * kStep;
constexpr float kJumpCeiling = kHighestOfJump * kStep;
constexpr float kActionCeiling = kHighestOfAction * kStep;

constexpr bool is_jump_channel(int side, int channel) { return channel / (kHalf / 2) == 2 + side; }

// Added to a jump, it silences all channels but its side's.
Row silencer_of(int side) {
  Row row;
  for (int channel = 0; channel < kChannels; ++channel)
    row[channel] = is_jump_channel(side, channel) ? 0 : -64;
  return row;
}

// One example's way up through the layers, and its errors' way down. A slope is that of the loss.
class Pass {
 public:
  Pass(const Model& model, const Example& example, Model& gradient)
      : model_(model),
        gradient_(gradient),
        example_(example),
        board_(example.position.board()),
        mover_(example.position.actor()),
        stage_(model.stages[stage_of(example.position)]),
        stage_gradient_(gradient.stages[stage_of(example.position)]) {}

  Prediction run() {
    add_up_points();
    if (example_.target) learn_value(*example_.target);
    if (example_.best) learn_policy();
    learn_lines();
    return prediction_;
  }

 private:
  // What one line gives to one point.
  struct Share {
    Row level;
    std::array<std::uint16_t, LineInputs::kMostPerPoint> inputs;
    std::uint16_t point;
    int input_count;
  };

  template <int kLength>
  void add_line(LineKey key, unsigned first_slot) {
    const LineInputs inputs(key, kLength);
#pragma GCC unroll 10
    for (int place = 0; place < kLength; ++place) {
      Share& share = shares_[first_slot + place];
      Row level = Row::all(0);
      int count = 0;
      inputs.for_each(
          place, [&](unsigned input) __attribute__((always_inline)) {
            level += model_.lines[input];
            share.inputs[count++] = static_cast<std::uint16_t>(input);
          });
      share.level = level;
      share.input_count = count;
      share.point = index_of(point_in(first_slot + place)) + 1;
      points_[share.point] += level.clamped(kLineFloor, kUnlimited);
    }
  }

  void add_up_points() {
    points_.fill(Row::all(0));
    slopes_.fill(Row::all(0));
    for (const LineSlots line : kLines) {
      const LineKey key({board_, mover_, line.first_slot / kLaneBits}, line);
      with_length(line.length, [&](auto length) { add_line<length()>(key, line.first_slot); });
    }
    for (Row& point : points_) point = point.clamped(0, kPointCeiling);
  }

  void learn_lines() {
    for (std::size_t point = 0; point < points_.size(); ++point)
      slopes_[point] = slopes_[point].where_inside(points_[point], 0, kPointCeiling);
    for (const Share& share : shares_) {
      const Row slope = slopes_[share.point].where_inside(share.level, kLineFloor, kUnlimited);
      for (int input = 0; input < share.input_count; ++input) gradient_.lines[share.inputs[input]] += slope;
    }
  }

  Row sum_over(Footprint footprint) const {
    Row sum = Row::all(0);
    for (int number = 0; footprint.point(number) != 0; ++number) sum += points_[footprint.point(number)];
    return sum.clamped(0, kSumCeiling);
  }

  void spread_over(Footprint footprint, const Row& slope) {
    for (int number = 0; footprint.point(number) != 0; ++number) slopes_[footprint.point(number)] += slope;
  }

  void learn_value(float target) {
    struct Jump {
      Row active;
      Footprint footprint;
      int side;
    };
    std::array<Jump, kMostJumps> storage;
    std::size_t count = 0;
    Row squares = Row::all(0);
    Row maxima = Row::all(0);
    for (int side = 0; side < 2; ++side) {
      const Row silencer = silencer_of(side);
      const Side jumper = side == 0 ? mover_ : opponent(mover_);
      for_each_slot(jumps_of(board_.reach(jumper)), [&](unsigned slot) {
        const Footprint footprint(board_, board_.move_to(jumper, slot));
        const Row active =
            (sum_over(footprint) + model_.jumps[side][footprint.kind()] + silencer).clamped(0, kJumpCeiling);
        squares += active * active;
        maxima = Row::map(simd::max<Row::Part>, maxima, active);
        storage[count++] = {active, footprint, side};
      });
    }
    Row board_squares = Row::all(0);
    for (const Row& point : points_) board_squares += point * point;

    std::array<float, kPooled> pooled;
    for (int channel = 0; channel < kHalf; ++channel) {
      pooled[channel] = board_squares[channel];
      pooled[kHalf + channel] = squares[kHalf + channel];
      pooled[2 * kHalf + channel] = maxima[kHalf + channel];
    }
    const std::array<float, kPooled> pooled_slopes = learn_upper_layers(pooled, target);
    Row board_slope = Row::all(0);
    Row square_slope = Row::all(0);
    Row maximum_slope = Row::all(0);
    for (int channel = 0; channel < kHalf; ++channel) {
      board_slope[channel] = 2 * pooled_slopes[channel];
      square_slope[kHalf + channel] = 2 * pooled_slopes[kHalf + channel];
      maximum_slope[kHalf + channel] = pooled_slopes[2 * kHalf + channel];
    }

    for (std::size_t point = 0; point < points_.size(); ++point)
      slopes_[point] = points_[point] * board_slope;
    for (const Jump& jump : std::span(storage).first(count)) {
      const Row if_highest = Row::map(
          [](auto active, auto highest, auto slope) { return active == highest ? slope : Row::Part{}; },
          jump.active, maxima, maximum_slope);
      const Row slope = (jump.active * square_slope + if_highest).where_inside(jump.active, 0, kJumpCeiling);
      gradient_.jumps[jump.side][jump.footprint.kind()] += slope;
      spread_over(jump.footprint, slope);
    }
  }

  // Returns the slopes of the pooled numbers.
  std::array<float, kPooled> learn_upper_layers(const std::array<float, kPooled>& pooled, float target) {
    const int supply = supply_of(example_.position);
    const int threat = threat_of(board_, opponent(mover_), board_.reach(opponent(mover_)));
    Row level = model_.supplies[supply] + stage_.threats[threat];
    for (int input = 0; input < kPooled; ++input) level += stage_.hidden[input] * pooled[input];
    const Row active = level.clamped(0, kUnlimited);
    prediction_.logit = (active * stage_.value).total();

    const float value_slope = 1 / (1 + std::exp(-prediction_.logit)) - target;
    stage_gradient_.value += active * value_slope;
    const Row slope = (stage_.value * value_slope).where_inside(level, 0, kUnlimited);
    gradient_.supplies[supply] += slope;
    stage_gradient_.threats[threat] += slope;
    std::array<float, kPooled> pooled_slopes;
    for (int input = 0; input < kPooled; ++input) {
      stage_gradient_.hidden[input] += slope * pooled[input];
      pooled_slopes[input] = (slope * stage_.hidden[input]).total();
    }
    return pooled_slopes;
  }

  void learn_policy() {
    const ActionList actions = legal_actions(example_.position);
    std::array<Footprint, kMaxActions> footprints;
    std::array<Row, kMaxActions> active;
    std::array<float, kMaxActions> odds;
    float highest = -kUnlimited;
    for (int index = 0; index < actions.size(); ++index) {
      const Footprint footprint = footprints[index] = Footprint(board_, actions[index]);
      active[index] = (sum_over(footprint) + model_.actions[footprint.kind()]).clamped(0, kActionCeiling);
      odds[index] = (active[index] * stage_.policy).total();
      highest = std::max(highest, odds[index]);
    }
    float total = 0;
    for (float& each : std::span(odds).first(actions.size()))
      total += each = std::exp(std::max(each - highest, -30.0F));

    Row policy_slope = Row::all(0);
    for (int index = 0; index < actions.size(); ++index) {
      const bool is_best = actions[index] == example_.best;
      if (is_best) prediction_.policy_loss = std::log(total / odds[index]);
      const float error = kPolicyWeight * (odds[index] / total - (is_best ? 1.0F : 0.0F));
      policy_slope += active[index] * error;
      const Row slope = (stage_.policy * error).where_inside(active[index], 0, kActionCeiling);
      gradient_.actions[footprints[index].kind()] += slope;
      spread_over(footprints[index], slope);
    }
    stage_gradient_.policy += policy_slope;
  }

  const Model& model_;
  Model& gradient_;
  const Example& example_;
  const Board& board_;
  Side mover_;
  const Model::Stage& stage_;
  Model::Stage& stage_gradient_;
  Prediction prediction_;
  std::array<Share, kAxisCount * kPointCount> shares_;  // by slot
  // By Footprint::point().
  std::array<Row, kPointCount + 1> points_;
  std::array<Row, kPointCount + 1> slopes_;
};

// Calls `visit` with each float, its integer, what stands for 1.0 there as a power of two, and what is added.
template <typename AnyModel, typename AnyWeights, typename Visit>
void for_each_weight(AnyModel& model, AnyWeights& weights, Visit visit) {
  constexpr int kDropped = kLineBits - kChannelBits;
  constexpr int kPlaceOffset = (-kLowestOfLine << kDropped) + (1 << (kDropped - 1));
  constexpr int kBiasBits = kPooledBits + kPooledWeightBits;
  using Signed = std::conditional_t<std::is_const_v<AnyWeights>, const std::int8_t, std::int8_t>;
  for (int channel = 0; channel < kChannels; ++channel) {
    const auto weight = [&](auto& row, auto& integer, int bits, int offset = 0) {
      visit(row, channel, integer, bits, offset);
    };
    for (int input = 0; input < LineInputs::kCount; ++input) {
      weight(model.lines[input], weights.lines[input][channel], kLineBits,
             input >= LineInputs::kFirstPlace ? kPlaceOffset : 0);
    }
    for (int side = 0; side < 2 && channel >= kHalf; ++side) {
      for (int kind = 0; kind < Footprint::kMoveKinds; ++kind) {
        weight(model.jumps[side][kind], weights.jumps[side][kind][channel - kHalf], kChannelBits,
               static_cast<int>(silencer_of(side)[channel] / kStep));
      }
    }
    for (int kind = 0; kind < Footprint::kKinds; ++kind)
      weight(model.actions[kind], weights.actions[kind][byte_of(channel)], kChannelBits, 128);
    for (int input = 0; input < kSupplyInputs; ++input)
      weight(model.supplies[input], weights.supplies[input][channel], kBiasBits);
    for (int number = 0; number < kStageCount; ++number) {
      auto& floats = model.stages[number];
      auto& stage = weights.stages[number];
      for (int input = 0; input < kPooled; ++input)
        weight(floats.hidden[input], stage.hidden[input / 2][2 * channel + input % 2], kPooledWeightBits);
      for (int threat = 0; threat < kThreatInputs; ++threat)
        weight(floats.threats[threat], stage.threats[threat][channel], kBiasBits);
      weight(floats.value, stage.value[channel], kOutputWeightBits);
      weight(floats.policy, reinterpret_cast<Signed&>(stage.policy[byte_of(channel)]), kPolicyWeightBits);
    }
  }
}

}  // namespace

Prediction add_gradient(const Model& model, const Example& example, Model& gradient) {
  return Pass(model, example, gradient).run();
}

double loss_of(float logit, float target) {
  const auto part = [](double wanted, double signed_logit) {
    return wanted <= 0 ? 0 : wanted * (std::log(wanted) + std::log1p(std::exp(-signed_logit)));
  };
  return part(target, logit) + part(1.0 - target, -logit);
}

void quantise(const Model& model, Weights& weights) {
  for_each_weight(model, weights,
                  []<typename Integer>(const Row& row, int channel, Integer& integer, int bits, int offset) {
                    using Limits = std::numeric_limits<Integer>;
                    const double exact = std::round(std::ldexp(double{row[channel]}, bits)) + offset;
                    integer = static_cast<Integer>(std::fmin(std::fmax(exact, Limits::min()), Limits::max()));
                  });
}

void dequantise(const Weights& weights, Model& model) {
  for_each_weight(model, weights, [](Row& row, int channel, auto integer, int bits, int offset) {
    row[channel] = std::ldexp(static_cast<float>(integer - offset), -bits);
  });
}

}  // namespace ringside::training
