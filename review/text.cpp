#include "review/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "engine/rules/position_string.h"
#include "platform/text.h"
#include "records/turn_notation.h"
#include "report/table.h"

namespace ringside {
namespace {

constexpr std::size_t kContinuationTurns = 4;

std::string_view outcome_text(Outcome outcome) {
  switch (outcome) {
    case Outcome::kWhiteWins: return "White wins";
    case Outcome::kBlackWins: return "Black wins";
    case Outcome::kDraw: return "Drawn";
    case Outcome::kNone: break;
  }
  return "Unfinished";
}

// "e5-e8  d3-c3 b6-a5", and what that proves.
std::string line_text(const TurnReview& turn, const Evaluation& evaluation) {
  std::string text(trim(line_of(turn, evaluation).front() + "  " + continuation_of(turn, evaluation)));
  if (evaluation.verdict != Proven::kUnknown) text += fmt::format("  ({})", proof_text(turn, evaluation));
  return text;
}

// These first cells, and then the headings of a tally's columns, or its figures.
TextTable::Row with_tally_headings(TextTable::Row first) {
  first.insert(first.end(), {"Accuracy", "Inaccuracies", "Mistakes", "Blunders", "Missed wins"});
  return first;
}

TextTable::Row with_tally_cells(TextTable::Row first, const TurnTally& tally) {
  first.push_back(accuracy_text(tally.accuracy()));
  for (const Mark mark : kMarks) first.push_back(std::to_string(tally.count(mark)));
  return first;
}

// "d8-b6 costs 62.8 points (blunder). It misses a row of White's own."
std::string cost_text(const TurnReview& turn) {
  return std::string(trim(fmt::format(
      "{} costs {} points{}. {}", to_long_form(turn.turn), loss_text(turn),
      turn.mark == Mark::kNone ? "" : fmt::format(" ({})", label_of(turn.mark)), explanation_of(turn))));
}

// That, and the two lines, indented.
std::string turn_notes(const TurnReview& turn) {
  return fmt::format("  {}\n  Played  {}\n  Best    {}\n", cost_text(turn), line_text(turn, turn.played),
                     line_text(turn, turn.best));
}

std::string turn_rows(const Record& record, const Review& review) {
  TextTable table({"Turn", "Side", "Played", "White %", "Loss", "Mark", "Best, and its line"}, "rllrrl");
  std::size_t number = first_turn_number(record.game);
  for (const TurnReview& turn : review.turns) {
    table.add({std::to_string(number++), std::string(side_name(turn.turn.side())), to_long_form(turn.turn),
               fmt::format("{:.1f}", 100 * turn.white_chances()), loss_text(turn),
               std::string(label_of(turn.mark)), turn.is_book ? "(book)" : line_text(turn, turn.best)});
  }
  return table.text();
}

std::string position_rows(const Position& position, const std::vector<TurnReview>& candidates) {
  TextTable table({"White %", "Loss", "Turn, and its line"}, "rrl");
  for (const TurnReview& turn : candidates)
    table.add(
        {fmt::format("{:.1f}", 100 * turn.white_chances()), loss_text(turn), line_text(turn, turn.played)});
  return fmt::format("{}\nThe best turns for {}, at rings {}-{}\n\n{}", to_string(position),
                     side_name(position.actor()), position.score(Side::kWhite), position.score(Side::kBlack),
                     table.text());
}

// The worst turn, and the others about which there is more to say than their rows do.
std::string notes(const Record& record, const Review& review) {
  const std::vector<std::size_t> worst = worst_turns(review);
  std::string text;
  for (const std::size_t index : worst) {
    const TurnReview& turn = review.turns[index];
    const bool is_worst = index == worst.front();
    const bool is_plain = turn.why.reason != Reason::kNone || turn.played.verdict != Proven::kUnknown;
    if (!is_worst && (!is_plain || turn.mark == Mark::kNone)) continue;
    text +=
        fmt::format("{} {}, {}\n{}\n", is_worst ? "The worst is turn" : "Turn",
                    first_turn_number(record.game) + index, side_name(turn.turn.side()), turn_notes(turn));
  }
  return text;
}

std::string place_of(const ReviewedGame& game) {
  return fmt::format("{} --game {}", escape_controls(game.source), game.number);
}

std::string player_rows(const Habits& habits) {
  TextTable table(with_tally_headings({"Player", "Games", "Wins", "Draws", "Losses", "Unfinished", "Level"}),
                  "lr");
  for (const Habits::Player& player : habits.players) {
    TextTable::Row row{player.name, std::to_string(player.appearances.size())};
    for (const int count : player.results) row.push_back(std::to_string(count));
    row.push_back(level_text(player.level));
    table.add(with_tally_cells(std::move(row), player.tally));
  }
  return fmt::format("{}{}\n", table.text(), kLevelCaveat);
}

std::string phase_rows(const Habits& habits) {
  TextTable table(with_tally_headings({"Phase", "Turns"}), "lr");
  for (const GamePhase phase : kGamePhases) {
    const TurnTally& tally = habits.in_phase(phase);
    table.add(with_tally_cells({std::string(to_string(phase)), std::to_string(tally.turns())}, tally));
  }
  return table.text();
}

std::string history_rows(const Habits& habits) {
  const auto shown = [&](TextTable::Row row) {
    if (habits.is_of_one_player) row.erase(row.begin() + 1);
    return row;
  };
  TextTable table(shown({"Date", "Player", "Side", "Opponent", "Result", "Accuracy",
                         fmt::format("Last {}", Habits::kTrendGames), "Game"}),
                  habits.is_of_one_player ? "llllrrl" : "lllllrrl");
  for (const Habits::Appearance& each : habits.history) {
    const std::string& date = each.game->record.date;
    table.add(shown({date.empty() ? "-" : date, each.name(), std::string(side_name(each.side)),
                     each.opponent_name(), std::string(to_string(each.result)),
                     accuracy_text(each.tally.accuracy()), accuracy_text(each.trend), place_of(*each.game)}));
  }
  return table.text();
}

std::string worst_rows(const Habits& habits) {
  std::string text = habits.worst.empty() ? "No turn has a mark.\n" : "The worst positions\n";
  for (const GameTurn& bad : habits.worst) {
    const Turn& turn = bad.review().turn;
    text += fmt::format("\n{}, turn {}, {}\n  {}\n{}", place_of(*bad.game), bad.number(),
                        escape_controls(bad.game->record.name_of(turn.side())), to_string(turn.before),
                        turn_notes(bad.review()));
  }
  return text;
}

}  // namespace

std::vector<std::string> line_of(const TurnReview& turn, const Evaluation& evaluation) {
  std::vector<std::string> line;
  for (const Turn& each : turns_of(turn.turn.before, evaluation.line)) line.push_back(to_long_form(each));
  return line;
}

std::string continuation_of(const TurnReview& turn, const Evaluation& evaluation) {
  std::vector<std::string> line = line_of(turn, evaluation);
  if (evaluation.verdict == Proven::kUnknown) line.resize(std::min(line.size(), 1 + kContinuationTurns));
  return fmt::format("{}", fmt::join(line.begin() + 1, line.end(), " "));
}

std::string proof_text(const TurnReview& turn, const Evaluation& evaluation) {
  if (evaluation.verdict == Proven::kUnknown) return "";
  if (evaluation.verdict == Proven::kDraw) return "A proven draw";
  const Side winner = evaluation.verdict == Proven::kWin ? turn.turn.side() : opponent(turn.turn.side());
  const std::size_t distance = evaluation.line.size();
  return fmt::format("{} wins in {} action{}", side_name(winner), distance, distance == 1 ? "" : "s");
}

std::string explanation_of(const TurnReview& turn) {
  const std::string_view own = side_name(turn.turn.side());
  const std::string_view other = side_name(opponent(turn.turn.side()));
  const std::vector<Action>& evidence = turn.why.evidence;
  const std::string first = evidence.empty() ? "" : to_string(evidence.front());
  const std::string last = evidence.empty() ? "" : to_string(evidence.back());
  const auto with_first = [&](std::string_view words) {
    return first.empty() ? "" : fmt::format(", {} {}", words, first);
  };
  const auto counted = [&](std::string_view noun) {
    return fmt::format("{} {}{}", turn.why.count, noun, turn.why.count == 1 ? "" : "s");
  };
  switch (turn.why.reason) {
    case Reason::kMakesOpponentsRow: return fmt::format("It makes a row for {}.", other);
    case Reason::kMissesRow: return fmt::format("It misses a row of {}'s own.", own);
    case Reason::kAllowsRow: return fmt::format("It allows {} a row{}.", other, with_first("with"));
    case Reason::kWrongRow: return fmt::format("It removes the wrong row{}.", with_first("with"));
    case Reason::kWrongRing: return fmt::format("It gives up the wrong ring{}.", with_first("on"));
    case Reason::kLosesMarkerRace: {
      const Position end = after_all(turn.turn.before, turn.played.line);
      return fmt::format("It loses the race for the last markers, which run out at rings {}-{}.",
                         end.score(Side::kWhite), end.score(Side::kBlack));
    }
    case Reason::kAllowsForcedRow:
      return fmt::format("It lets {} force a row within {}{}.", other, counted("move"),
                         with_first("starting with"));
    case Reason::kMissesForcedRow:
      return fmt::format("It misses a row that {} could force within {}.", own, counted("move"));
    case Reason::kAllowsForcedWin:
      return fmt::format("It lets {} force a win{}.", other, with_first("starting with"));
    case Reason::kMissesForcedWin: return "It misses a forced win.";
    case Reason::kHastyRow:
      return fmt::format("It takes a row too soon: the best line brings {} one later.", own);
    case Reason::kConcedesRow:
      return fmt::format("Its line brings {} a row in {}, which the best line holds off.", other,
                         counted("turn"));
    case Reason::kGivesUpRow:
      return fmt::format("It gives up a row that the best line brings {} in {}.", own, counted("turn"));
    case Reason::kShutsInRing:
      return fmt::format("It lets the ring on {} be shut in, with {} left.", last, counted("move"));
    case Reason::kLeavesFlips:
      return fmt::format("It leaves {} to be flipped{}.", counted("marker"), with_first("by"));
    case Reason::kFlipsOwnMarkers: return fmt::format("It flips {} of {}'s own.", counted("marker"), own);
    case Reason::kMissesFlips: return fmt::format("It misses flipping {} of {}'s.", counted("marker"), other);
    case Reason::kAllowsLineUp:
      return fmt::format("It lets {} line up {} for a row{}.", other, counted("piece"),
                         last.empty() ? "" : " on " + last.substr(1));
    case Reason::kMissesLineUp:
      return fmt::format("It misses lining up {} of {}'s for a row.", counted("piece"), own);
    case Reason::kMissesEdge:
      return fmt::format("It puts the ring on {}, where a marker is easier to flip than on the edge.", last);
    case Reason::kNone: break;
  }
  return "";
}

std::string loss_text(const TurnReview& turn) {
  return turn.loss() > 0 ? fmt::format("{:.1f}", 100 * turn.loss()) : "";
}

std::string_view label_of(Mark mark) {
  if (mark == Mark::kNone) return "";
  return mark == Mark::kMissedWin ? "missed win" : to_string(mark);
}

std::string accuracy_text(std::optional<double> accuracy) {
  return accuracy ? fmt::format("{:.1f}", *accuracy) : "-";
}

std::string level_text(const std::optional<LevelEstimate>& estimate) {
  return estimate ? fmt::format("{:.1f} ({:.1f} to {:.1f})", estimate->level, estimate->low, estimate->high)
                  : "-";
}

std::string summary_of(const Record& record) {
  const Position& last = record.game.position();
  const bool needs_cause = !record.termination().empty() && last.ending() != Ending::kRings;
  return fmt::format("{}{}, rings {}-{}", outcome_text(record.outcome()),
                     needs_cause ? " (" + record.termination() + ")" : "", last.score(Side::kWhite),
                     last.score(Side::kBlack));
}

Record annotated(Record record, const Review& review) {
  constexpr std::array<std::string_view, kMarkNames.size()> kSymbols = {"", "?!", "?", "??", "??"};
  GameTree& tree = record.notes;
  tree.make_main_line(record.game.actions());
  // A record may have been annotated before.
  const auto comment = [&tree](GameTree::Index node, const std::string& text) {
    if (tree[node].comment.find(text) == std::string::npos) tree.add_comment(node, text);
  };
  const auto add_all = [&tree](GameTree::Index node, const Turn& turn) {
    for (const Action action : turn.actions) node = tree.add(node, action);
    return node;
  };
  comment(GameTree::kStart, fmt::format("Accuracy by Ringside: White {}, Black {}.",
                                        accuracy_text(TurnTally(review, Side::kWhite).accuracy()),
                                        accuracy_text(TurnTally(review, Side::kBlack).accuracy())));
  GameTree::Index node = GameTree::kStart;
  for (const TurnReview& turn : review.turns) {
    GameTree::Index branch = node;
    node = add_all(node, turn.turn);
    if (turn.mark == Mark::kNone) continue;
    if (tree[node].annotation.empty()) tree.annotate(node, kSymbols[static_cast<std::size_t>(turn.mark)]);
    comment(node, cost_text(turn));
    std::vector<Turn> line = turns_of(turn.turn.before, turn.best.line);
    if (turn.best.verdict == Proven::kUnknown) line.resize(std::min(line.size(), 1 + kContinuationTurns));
    for (const Turn& each : line) branch = add_all(branch, each);
    if (turn.best.verdict != Proven::kUnknown) comment(branch, proof_text(turn, turn.best) + '.');
  }
  return record;
}

std::string review_table(const Record& record, const Review& review) {
  if (!review.candidates.empty()) return position_rows(record.game.start(), review.candidates);
  if (review.turns.empty()) return escape_controls(summary_of(record)) + ". There is no turn to review.\n";
  std::string text;
  for (const Side side : kSides) {
    const std::string& name = record.names[side];
    if (!name.empty()) text += fmt::format("{}: {}\n", side_name(side), escape_controls(name));
  }
  TextTable tallies(with_tally_headings({"Side"}), "lr");
  for (const Side side : kSides)
    tallies.add(with_tally_cells({std::string(side_name(side))}, TurnTally(review, side)));
  return fmt::format("{}{}\n\n{}\n{}{}", text, escape_controls(summary_of(record)), turn_rows(record, review),
                     notes(record, review), tallies.text());
}

std::string habits_table(const Habits& habits) {
  return fmt::format("{}\n{}\n{}\n{}", player_rows(habits), phase_rows(habits), history_rows(habits),
                     worst_rows(habits));
}

}  // namespace ringside
