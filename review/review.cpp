#include "review/review.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <stdexcept>

#include "engine/eval/network.h"
#include "engine/rules/movegen.h"
#include "engine/support/binary_file.h"
#include "review/analyser.h"
#include "review/steps.h"
#include "review/tally.h"

namespace ringside {
namespace {

// Of a line that proves nothing.
constexpr std::size_t kMostTurnsInLine = 12;
// In units of the settings' nodes.
constexpr std::uint64_t kKeptWinEffort = 10;
constexpr std::uint64_t kReasonEffort = 4;

constexpr std::size_t kMostCandidates = 5;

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

// By phase, at the default effort: docs/analysis.md has the measurements. Smaller searches are noisier.
double noise_of(const TurnReview& review, const ReviewSettings& settings) {
  constexpr std::array<double, kGamePhases.size()> kNoise = {0.11, 0.05, 0.08, 0.08};
  if (review.best.verdict != Proven::kUnknown && review.played.verdict != Proven::kUnknown) return 0;
  const double factor = std::max(1.0, error_factor(settings.nodes));
  return to_review_precision(factor * kNoise[static_cast<std::size_t>(game_phase_of(review.turn.before))]);
}

// A win may only have slipped past the search's horizon, so giving one up also has to cost something.
Mark mark_of(const TurnReview& review) {
  const double loss = review.loss();
  if (loss < std::max(kInaccuracyLoss, review.noise)) return Mark::kNone;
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
    judged.push_back(
        judge_turn(turn, best[first], carried_back(turn.before, turn.actions, best[next]), settings));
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

// Turns a review that was made in the standard orientation back to the game's own.
void turn_back(std::vector<TurnReview>& turns, Symmetry standard) {
  const Symmetry back = inverse_of(standard);
  for (TurnReview& turn : turns) {
    turn.turn.before = transformed(turn.turn.before, back);
    for (std::vector<Action>* actions :
         {&turn.turn.actions, &turn.best.line, &turn.played.line, &turn.why.evidence})
      *actions = transformed(*actions, back);
  }
}

// Each search leaves out the choices that the earlier ones made.
std::vector<Evaluation> best_lines(const Position& start, const ReviewSettings& settings) {
  std::vector<Action> forced;
  Position position = start;
  while (count_legal_actions(position) == 1) {
    const Action only = legal_actions(position)[0];
    if (position.after(only).is_over() || position.after(only).actor() != start.actor()) break;
    forced.push_back(only);
    position.play(only);
  }
  Analyser analyser(settings.network, settings.stop);
  std::vector<Evaluation> lines;
  for (std::vector<Action> choices = others_than({}, position);
       !choices.empty() && lines.size() < kMostCandidates;) {
    const Evaluation found = analyser.answer({position, choices, settings.nodes * kDeepestEffort});
    const std::vector<Action> others = others_than(found.line.front(), position);
    std::erase_if(choices, [&](Action action) { return std::ranges::count(others, action) == 0; });
    lines.push_back(carried_back(start, forced, found));
  }
  std::ranges::stable_sort(lines, std::greater(), &Evaluation::value);
  return lines;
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
  const Game standard = transformed(game, symmetry);
  Review review{engine_of(settings).or_throw(), judge_turns(standard, settings, book_actions)};
  turn_back(review.turns, symmetry);
  if (settings.is_graded) review.grades = grade_moves(standard, book_actions, settings.stop);
  return review;
} catch (const std::runtime_error& error) {
  return Error{error.what()};
}

Result<std::vector<TurnReview>> best_turns(const Position& position, const ReviewSettings& settings) try {
  const Symmetry symmetry = standard_symmetry(Game(position));
  const Position start = transformed(position, symmetry);
  const std::vector<Evaluation> lines = best_lines(start, settings);
  std::vector<TurnReview> turns;
  turns.reserve(lines.size());
  for (const Evaluation& line : lines)
    turns.push_back(judge_turn(turns_of(start, line.line).front(), lines.front(), line, settings));
  turn_back(turns, symmetry);
  return turns;
} catch (const std::runtime_error& error) {
  return Error{error.what()};
}

TurnReview judge_turn(const Turn& turn, const Evaluation& best, const Evaluation& played,
                      const ReviewSettings& settings) {
  TurnReview review{.turn = turn, .best = trimmed(turn.before, best), .played = trimmed(turn.before, played)};
  const std::vector<Action> best_turn = review.best_turn();
  const std::vector<Action> played_turn = turns_of(turn.before, review.played.line).front().actions;
  // Two rows can be removed in either order, with either ring.
  if (best_turn != played_turn && after_all(turn.before, best_turn) == after_all(turn.before, played_turn)) {
    std::ranges::copy(played_turn, review.best.line.begin());
    review.played = review.best;
  }
  review.noise = noise_of(review, settings);
  review.mark = mark_of(review);
  if (review.mark >= Mark::kMistake)
    review.why = why_worse(turn.before, review.played, review.best, settings.nodes * kReasonEffort);
  return review;
}

std::optional<Evaluation> find_kept_win(const Turn& turn, const ReviewSettings& settings) {
  std::optional<Evaluation> proof =
      prove({after_all(turn.before, turn.actions), {}, settings.nodes * kKeptWinEffort}, settings.stop);
  if (proof && carried_back(turn.before, turn.actions, *proof).verdict != Proven::kWin) proof.reset();
  return proof;
}

}  // namespace ringside
