#include "engine/search/mcts/guides.h"

#include <numeric>

#include "engine/rules/movegen.h"
#include "engine/search/picker.h"

namespace ringside::mcts {
namespace {

using Floats = float __attribute__((vector_size(sizeof(simd::I32))));

std::uint64_t reward_for(Value value) {
  return static_cast<std::uint64_t>(expected_result(bounded(value)) * kWinReward);
}

// Near enough to exp(-x), for x from 0 up.
Floats decay(Floats x) {
  Floats power = 1 / (1 + simd::min(x, Floats{} + 64) / 32);
  for (int squarings = 0; squarings < 5; ++squarings) power *= power;
  return power;
}

bool makes_row(const Position& position, Action move) {
  Board board = position.board();
  board.move_ring(position.actor(), move);
  return board.row_starts(position.actor()).any();
}

}  // namespace

// For the actor of `position`, once any removals are made as the policy likes best.
Value NetworkGuide::value_after(const Position& position, Action action, int ply) {
  const Position next = position.after(action);
  ++ply;
  const int sign = next.actor() == position.actor() ? 1 : -1;
  if (next.is_over()) return sign * final_value(next, ply);
  if (!next.removal_due()) return sign * evaluator_.appraise(next, ply).value;
  const ActionList removals = legal_actions(next);
  if (removals.size() == 1) return sign * value_after(next, removals[0], ply);
  const Policy policy = evaluator_.policy(next, ply);
  const auto logit_of = [&policy](Action each) { return policy.logit_of(each); };
  return sign * value_after(next, std::ranges::max(removals, {}, logit_of), ply);
}

// Each falls short of a favourite by its deficit. The network's value stands for the favourite of the quiet
// actions, and the favourite of those that make or remove a row is looked into.
NetworkGuide::Guesses NetworkGuide::guess_values(const Position& position, std::span<const Action> actions) {
  Guesses guesses;
  const std::span values = std::span(guesses).first(actions.size());
  const bool is_move = position.phase() == Phase::kMove;
  if (is_move && position.markers_left() == 1) {
    std::ranges::transform(actions, values.begin(),
                           [&](Action each) { return value_after(position, each, 0); });
    return guesses;
  }
  const Value own = position.removal_due() ? 0 : evaluator_.evaluate(position);
  const Policy policy = evaluator_.policy(position);
  std::ranges::transform(actions, values.begin(), [&](Action each) { return policy.logit_of(each); });
  const int highest = std::ranges::max(values);
  const int loss = Volatility(position).scale(tuning_.guess_per_deficit);
  for (Value& value : values) value = own - (highest - value) * loss / Policy::kPerE;

  const Bitboard rows = is_move ? row_making_destinations(position.board(), position.actor()) : Bitboard();
  if (!rows.any() && !position.removal_due()) return guesses;
  std::array<std::size_t, kMaxActions> storage;
  std::size_t count = 0;
  for (std::size_t index = 0; index < actions.size(); ++index) {
    if (!is_move || (rows.test(actions[index].to_slot()) && makes_row(position, actions[index])))
      storage[count++] = index;
  }
  if (count == 0) return guesses;
  const std::span unsettled = std::span(storage).first(count);
  const std::size_t favourite =
      std::ranges::max(unsettled, {}, [&](std::size_t each) { return values[each]; });
  const Value surprise = value_after(position, actions[favourite], 0) - values[favourite];
  for (const std::size_t index : unsettled) values[index] += surprise;
  return guesses;
}

std::uint64_t NetworkGuide::judge(const Position& position, std::uint64_t /*one*/) {
  const ActionList actions = legal_actions(position);
  const Guesses guesses = guess_values(position, {actions.begin(), actions.end()});
  return reward_for(std::ranges::max(std::span(guesses).first(actions.size())));
}

std::uint64_t NetworkGuide::prepare(const Position& position, std::span<const Action> actions,
                                    std::span<Node> children, std::uint64_t /*one*/) {
  const int count = static_cast<int>(actions.size());
  const Guesses values = guess_values(position, actions);
  const Picker::Order ranks = Picker(count, [&](int index) {
                                return Ranked::pack(actions[index], bounded(values[index]));
                              }).best_first(kOrdered);
  const Value best = Ranked(ranks[0]).priority();

  // In a calm position the actions differ by little, and so will their results.
  const auto ratio = static_cast<float>(Volatility(position).ratio());
  const float per_temperature = 1 / (static_cast<float>(tuning_.prior_temperature) * ratio);
  const float best_odds = std::exp(static_cast<float>(best) / kValuePerLogit);
  // They are whole numbers, so that their sum is the same in any order.
  Guesses weights;
  Guesses guesses;
  for (int first = 0; first < count; first += simd::kInts) {
    const auto shortfall =
        __builtin_convertvector(best - (simd::load<simd::I32>(&ranks[first]) >> 16), Floats);
    const Floats odds = best_odds * decay(shortfall / kValuePerLogit);
    const Floats weight = decay(simd::min(shortfall * per_temperature, Floats{} + 8)) * (1 << 20);
    simd::store(&guesses[first], __builtin_convertvector(odds / (1 + odds) * kWinReward, simd::I32));
    simd::store(&weights[first], __builtin_convertvector(weight, simd::I32));
  }
  const float scale = ratio / static_cast<float>(std::accumulate(&weights[0], &weights[count], 0));
  for (int index = 0; index < count; ++index) {
    children[index].reset(Ranked(ranks[index]).action());
    children[index].first_guess = static_cast<std::uint16_t>(guesses[index]);
    children[index].prior = static_cast<float>(weights[index]) * scale;
  }
  return reward_for(best);
}

}  // namespace ringside::mcts
