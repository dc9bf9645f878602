// Reviews as text: the words that every form shares, and the tables for a terminal.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "records/record.h"
#include "review/habits.h"
#include "review/review.h"
#include "review/tally.h"

namespace ringside {

inline constexpr std::array<Mark, 4> kMarks = {Mark::kInaccuracy, Mark::kMistake, Mark::kBlunder,
                                               Mark::kMissedWin};

// As JSON has them, in the order of their enumerations.
inline constexpr std::array<std::string_view, 5> kMarkNames = {"none", "inaccuracy", "mistake", "blunder",
                                                               "missed-win"};
inline constexpr std::array<std::string_view, 21> kReasonNames = {"none",
                                                                  "makes-opponents-row",
                                                                  "misses-row",
                                                                  "allows-row",
                                                                  "wrong-row",
                                                                  "wrong-ring",
                                                                  "loses-marker-race",
                                                                  "allows-forced-row",
                                                                  "misses-forced-row",
                                                                  "allows-forced-win",
                                                                  "misses-forced-win",
                                                                  "hasty-row",
                                                                  "concedes-row",
                                                                  "gives-up-row",
                                                                  "shuts-in-ring",
                                                                  "leaves-flips",
                                                                  "flips-own-markers",
                                                                  "misses-flips",
                                                                  "allows-line-up",
                                                                  "misses-line-up",
                                                                  "misses-edge"};
inline constexpr std::array<std::string_view, 4> kVerdictNames = {"unknown", "win", "loss", "draw"};
inline constexpr std::array<std::string_view, 4> kGamePhaseNames = {"placement", "opening", "middlegame",
                                                                    "endgame"};

constexpr std::string_view to_string(Mark mark) { return kMarkNames[static_cast<std::size_t>(mark)]; }
constexpr std::string_view to_string(GamePhase phase) {
  return kGamePhaseNames[static_cast<std::size_t>(phase)];
}

// The turns of one of the turn's two evaluations, in the long form.
std::vector<std::string> line_of(const TurnReview& turn, const Evaluation& evaluation);
// The turns after the first, with spaces between them: a few, or all of a proof.
std::string continuation_of(const TurnReview& turn, const Evaluation& evaluation);
// "White wins in 7 actions" or "A proven draw"; empty with no verdict.
std::string proof_text(const TurnReview& turn, const Evaluation& evaluation);
// "It allows Black a row, with e5-e8."; empty with no reason. It never names the best turn, which a lesson
// asks for.
std::string explanation_of(const TurnReview& turn);

// In percentage points; empty for a turn that lost nothing.
std::string loss_text(const TurnReview& turn);
// "missed win"; empty for no mark.
std::string_view label_of(Mark mark);

// "87.5", or "-" with no turn to judge.
std::string accuracy_text(std::optional<double> accuracy);
// "9.4 (8.0 to 10.8)", or "-" with too few moves.
std::string level_text(const std::optional<LevelEstimate>& estimate);
inline constexpr std::string_view kLevelCaveat =
    "A level is that of Ringside whose moves are most alike. It is calibrated on engines, not on people.";
// "White wins, rings 3-2" or "Black wins (resignation), rings 0-1"
std::string summary_of(const Record& record);

// The record with the review in its notes. A marked turn gets ?!, ? or ??, a comment, and the best line as a
// variation. The record's own notes stay.
Record annotated(Record record, const Review& review);

std::string review_table(const Record& record, const Review& review);
std::string habits_table(const Habits& habits);

}  // namespace ringside
