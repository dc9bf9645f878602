#include "cli/analyze_lessons.h"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>

#include "platform/lines.h"
#include "platform/text.h"
#include "protocol/ugi/picture.h"
#include "records/filter.h"
#include "records/record_text.h"
#include "records/turn_notation.h"
#include "review/lesson.h"
#include "review/wording.h"

namespace ringside::cli {
namespace {

constexpr std::size_t kLongestAnswer = 4096;

constexpr std::string_view kLessonHelp =
    "Type a whole turn, such as e5-e8 or e5-e8;xe2-e6xf6 for a move, its row and a ring. Or type:\n"
    "  hint    where the best turn starts     skip    go on to the next\n"
    "  answer  the best turn and its line     quit    stop here\n";

struct Lesson {
  const Record& record;
  const TurnReview& turn;
  std::size_t number;
};

enum class LessonEnd : std::uint8_t { kFound, kPassed, kQuit };

std::vector<Lesson> lessons_in(const std::vector<ReviewedGame>& games, const std::string& player) {
  std::vector<Lesson> lessons;
  for (const ReviewedGame& game : games) {
    std::size_t number = first_turn_number(game.record.game);
    for (const TurnReview& turn : game.review.turns) {
      if (is_worth_retrying(turn) &&
          (player.empty() || side_of_player(game.record, player) == turn.turn.side()))
        lessons.push_back({game.record, turn, number});
      ++number;
    }
  }
  return lessons;
}

void present(const Lesson& lesson, std::size_t place, std::size_t count) {
  const Turn& turn = lesson.turn.turn;
  std::cout << fmt::format("\n{} of {}: {} vs {}, turn {}\n", place, count,
                           escape_controls(lesson.record.name_of(Side::kWhite)),
                           escape_controls(lesson.record.name_of(Side::kBlack)), lesson.number);
  for (const std::string& line : ugi::draw_position(turn.before)) std::cout << line << '\n';
  std::cout << fmt::format("{} played {}, a {}. Find a better turn.\n", side_name(turn.side()),
                           to_long_form(turn), label_of(lesson.turn.mark));
}

std::string hint_for(const TurnReview& turn) {
  const std::vector<Action> best = turn.best_turn();
  // The first action in which it differs from the blunder.
  const auto differing = std::ranges::mismatch(best, turn.turn.actions).in1;
  const Action action = differing == best.end() ? best.front() : *differing;
  if (action.kind() == ActionKind::kMove)
    return fmt::format("Move the ring on {}.", to_string(action.from()));
  if (action.kind() == ActionKind::kPlace)
    return fmt::format("Look at column {}.", to_string(action.point()).front());
  return fmt::format("Remove another {}.", action.kind() == ActionKind::kRemoveRow ? "row" : "ring");
}

void show_best(const TurnReview& turn) {
  const std::string continuation = continuation_of(turn, turn.best);
  const std::string proof = proof_text(turn, turn.best);
  std::cout << fmt::format("The best is {}{}.{}\n", to_long_form(turn.best_turn()),
                           continuation.empty() ? "" : ", and then " + continuation,
                           proof.empty() ? "" : ' ' + proof + '.');
}

bool is_good(const TurnReview& turn, const std::string& typed, const ReviewSettings& settings) {
  const Position& before = turn.turn.before;
  const Result<std::vector<Action>> tried = parse_turn(before, typed);
  if (!tried) {
    std::cout << fmt::format("{} cannot be played: {}\n", quote(typed), tried.error().message);
    return false;
  }
  const RetryOutcome outcome =
      judge_retry({before, turn.turn.actions, turn.best_turn(), *tried}, settings).or_throw();
  std::cout << outcome.message << (outcome.is_good ? "\n" : " Try again.\n");
  return outcome.is_good;
}

LessonEnd teach(const TurnReview& turn, LineSplitter& lines, const ReviewSettings& settings) {
  while (true) {
    std::cout << side_name(turn.turn.side()) << "> " << std::flush;
    const std::optional<TextLine> line = lines.next(std::cin);
    const std::string typed = line ? to_lower(trim(line->text)) : "quit";
    if (typed == "quit") return LessonEnd::kQuit;
    if (typed == "skip") return LessonEnd::kPassed;
    if (line->is_too_long) {
      std::cout << fmt::format("The line is over {} bytes long.\n", kLongestAnswer);
    } else if (typed == "hint") {
      std::cout << hint_for(turn) << '\n';
    } else if (typed == "help") {
      std::cout << kLessonHelp;
    } else if (typed == "answer" || (!typed.empty() && is_good(turn, typed, settings))) {
      show_best(turn);
      return typed == "answer" ? LessonEnd::kPassed : LessonEnd::kFound;
    }
  }
}

}  // namespace

void give_lessons(const std::vector<ReviewedGame>& games, const std::string& player,
                  const ReviewSettings& settings) {
  const std::vector<Lesson> lessons = lessons_in(games, player);
  if (lessons.empty()) {
    std::cout << "There is no blunder to learn from.\n";
    return;
  }
  std::cout << kLessonHelp;
  LineSplitter lines(kLongestAnswer);
  int found = 0;
  for (std::size_t index = 0; index < lessons.size(); ++index) {
    present(lessons[index], index + 1, lessons.size());
    const LessonEnd end = teach(lessons[index].turn, lines, settings);
    if (end == LessonEnd::kQuit) break;
    if (end == LessonEnd::kFound) ++found;
  }
  std::cout << fmt::format("\nYou found a good turn in {} of {}.\n", found, lessons.size());
}

}  // namespace ringside::cli
