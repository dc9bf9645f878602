#include "review/review.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "engine/eval/network.h"
#include "engine/support/binary_file.h"
#include "review/analyser.h"
#include "review/steps.h"

namespace ringside {
namespace {

// Of a line that proves nothing.
constexpr std::size_t kMostTurnsInLine = 12;
// In units of the settings' nodes.
constexpr std::uint64_t kKeptWinEffort = 10;

// A search may stop partway through the last turn of its line, and the game's own play may go on for long.
Evaluation trimmed(const Position& start, Evaluation evaluation) {
  if (evaluation.verdict != Proven::kUnknown) return evaluation;
  std::vector<Turn> turns = turns_of(start, evaluation.line);
  const Position last = after_all(start, evaluation.line);
  if (turns.size() > 1 && !last.is_over() && last.actor() == turns.back().side()) turns.pop_back();
  turns.resize(std::min(turns.size(), kMostTurnsInLine));
  evaluation.line.clear();
  for (const Turn& turn : turns)
    evaluation.line.insert(evaluation.line.end(), turn.actions.begin(), turn.actions.end());
  return evaluation;
}

// A win may only have slipped past the search's horizon, so giving one up also has to cost something.
Mark mark_of(const TurnReview& review) {
  const double loss = review.loss();
  if (loss < kInaccuracyLoss) return Mark::kNone;
  if (review.best.value == 1) return Mark::kMissedWin;
  if (loss >= kBlunderLoss) return Mark::kBlunder;
  return loss >= kMistakeLoss ? Mark::kMistake : Mark::kInaccuracy;
}

// `best` is for each step. A win that the solver finds here is carried forward, since no reply can escape it.
void settle_kept_wins(const std::vector<Turn>& turns, std::vector<Evaluation>& best,
                      const ReviewSettings& settings) {
  auto before = best.begin();
  for (const Turn& turn : turns) {
    const auto after = before + std::ssize(turn.actions);
    std::optional<Evaluation> proof;
    const bool is_open = after->verdict == Proven::kUnknown;
    if (is_open && before->value == 1) {
      proof = find_kept_win(turn, settings);
    } else if (is_open && before->verdict == Proven::kLoss) {
      proof = prove({after_all(turn.before, turn.actions), {}, UINT64_MAX}, settings.stop);
    }
    if (proof) {
      *after = *proof;
      *before = better_of(carried_back(turn.before, turn.actions, *proof), *before);
    }
    before = after;
  }
}

std::vector<TurnReview> judge_turns(const Game& game, const ReviewSettings& settings,
                                    std::size_t book_actions) {
  const std::vector<Turn> turns = turns_of(game);
  if (turns.empty()) return {};
  std::size_t book_end = 0;
  for (auto turn = turns.begin(); turn != turns.end() && book_end < book_actions; ++turn)
    book_end += turn->actions.size();

  std::vector<ReviewStep> steps = steps_of(game, book_end);
  search_steps(steps, settings);
  std::vector<Evaluation> best = back_up(steps);
  settle_kept_wins(turns, best, settings);

  std::vector<TurnReview> judged;
  std::size_t first = 0;
  for (const Turn& turn : turns) {
    const std::size_t next = first + turn.actions.size();
    // So an unfinished turn is judged by its best completion.
    judged.push_back(judge_turn(turn, best[first], carried_back(turn.before, turn.actions, best[next])));
    judged.back().is_book = first < book_end;
    // A book's other choices were not looked at.
    if (judged.back().is_book) judged.back().best.verdict = Proven::kUnknown;
    first = next;
  }
  return judged;
}

// The start decides, or else the first action that tells the images apart. So a game keeps its orientation as
// it grows.
std::vector<int> orientation_key_of(const Game& game) {
  std::vector<int> key;
  key.reserve(kPointCount + 2 * game.actions().size());
  for (const Point point : kAllPoints) key.push_back(static_cast<int>(game.start().at(point)));
  for (const Action action : game.actions()) {
    if (action.kind() == ActionKind::kMove || action.kind() == ActionKind::kRemoveRow) {
      key.insert(key.end(), {index_of(action.from()), index_of(action.to())});
    } else if (action.kind() != ActionKind::kPass) {
      key.push_back(index_of(action.point()));
    }
  }
  return key;
}

// A search tries actions in an order that depends on the board's orientation, and so would judge a game and
// its mirror image differently. All twelve images of a game become the same one under their own such
// symmetry.
Symmetry standard_symmetry(const Game& game) {
  std::array<std::vector<int>, kSymmetryCount> keys;
  for (int index = 0; index < kSymmetryCount; ++index)
    keys[index] = orientation_key_of(transformed(game, static_cast<Symmetry>(index)));
  return static_cast<Symmetry>(std::ranges::min_element(keys) - keys.begin());
}

// A reflection undoes itself.
Symmetry inverse_of(Symmetry symmetry) {
  constexpr int kRotations = kSymmetryCount / 2;
  const int index = static_cast<int>(symmetry);
  return index < kRotations ? static_cast<Symmetry>((kRotations - index) % kRotations) : symmetry;
}

Result<std::uint64_t> checksum_of(const Result<Network>& network) {
  if (!network) return network.error();
  return checksum(network->to_bytes());
}

}  // namespace

Result<std::string> engine_of(const ReviewSettings& settings) {
  static const Result<std::uint64_t> kBuiltIn = checksum_of(Network::embedded());
  const Result<std::uint64_t> network =
      settings.network.empty() ? kBuiltIn : checksum_of(Network::from_file(settings.network));
  if (!network) return network.error();
  return fmt::format("Ringside {} method {} network {:016x} nodes {}{}", version(), kReviewMethod, *network,
                     settings.nodes, settings.is_even ? " even" : "");
}

Result<Review> review_game(const Game& game, const ReviewSettings& settings, std::size_t book_actions) try {
  const Symmetry symmetry = standard_symmetry(game);
  Review review{engine_of(settings).or_throw(),
                judge_turns(transformed(game, symmetry), settings, book_actions)};
  const std::vector<Turn> turns = turns_of(game);
  for (std::size_t index = 0; index < turns.size(); ++index) {
    TurnReview& turn = review.turns[index];
    turn.turn = turns[index];
    for (Evaluation* evaluation : {&turn.best, &turn.played})
      evaluation->line = transformed(evaluation->line, inverse_of(symmetry));
  }
  return review;
} catch (const std::runtime_error& error) {
  return Error{error.what()};
}

TurnReview judge_turn(const Turn& turn, const Evaluation& best, const Evaluation& played) {
  TurnReview review{.turn = turn, .best = trimmed(turn.before, best), .played = trimmed(turn.before, played)};
  const std::vector<Action> best_turn = review.best_turn();
  const std::vector<Action> played_turn = turns_of(turn.before, review.played.line).front().actions;
  // Two rows can be removed in either order, with either ring.
  if (best_turn != played_turn && after_all(turn.before, best_turn) == after_all(turn.before, played_turn)) {
    std::ranges::copy(played_turn, review.best.line.begin());
    review.played = review.best;
  }
  review.mark = mark_of(review);
  if (review.mark >= Mark::kMistake) review.reason = reason_against(turn.before, played_turn, best_turn);
  return review;
}

std::optional<Evaluation> find_kept_win(const Turn& turn, const ReviewSettings& settings) {
  std::optional<Evaluation> proof =
      prove({after_all(turn.before, turn.actions), {}, settings.nodes * kKeptWinEffort}, settings.stop);
  if (proof && carried_back(turn.before, turn.actions, *proof).verdict != Proven::kWin) proof.reset();
  return proof;
}

}  // namespace ringside
