#include "cli/analyze_lessons.h"

#include <fmt/format.h>

#include <iostream>

#include "platform/lines.h"
#include "platform/text.h"
#include "protocol/ugi/picture.h"
#include "records/turn_notation.h"
#include "review/lesson.h"

namespace ringside::cli {
namespace {

constexpr std::size_t kLongestAnswer = 4096;

constexpr std::string_view kLessonHelp =
    "Type a whole turn, such as e5-e8 or e5-e8;xe2-e6xf6 for a move, its row and a ring. Or type:\n"
    "  hint    where the best turn starts     skip    go on to the next\n"
    "  answer  the best turn and its line     quit    stop here\n";

enum class LessonEnd : std::uint8_t { kFound, kPassed, kQuit };

void present(const GameTurn& mistake, std::size_t place, std::size_t count) {
  const Record& record = mistake.game->record;
  std::cout << fmt::format("\n{} of {}: {} vs {}, turn {}\n", place, count,
                           escape_controls(record.name_of(Side::kWhite)),
                           escape_controls(record.name_of(Side::kBlack)), mistake.number());
  for (const std::string& line : ugi::draw_position(mistake.review().turn.before)) std::cout << line << '\n';
  std::cout << std::flush;
}

// Says whether the turn was good.
bool try_turn(const TurnReview& lesson, const std::string& typed, const ReviewSettings& settings) {
  const Result<std::vector<Action>> tried = parse_turn(lesson.turn.before, typed);
  if (!tried) {
    std::cout << fmt::format("{} cannot be played: {}\n", quote(typed), tried.error().message);
    return false;
  }
  const TurnReview attempt = judge_attempt(lesson, *tried, settings).or_throw();
  std::cout << fmt::format("{} {}\n", lesson_verdict(lesson, attempt),
                           is_good(attempt) ? lesson_answer(attempt) : "Try again.");
  return is_good(attempt);
}

LessonEnd teach(const TurnReview& lesson, LineSplitter& lines, const ReviewSettings& settings) {
  const std::string_view side = side_name(lesson.turn.side());
  std::cout << fmt::format("Find a better turn for {}.\n", side);
  while (true) {
    std::cout << side << "> " << std::flush;
    const std::optional<TextLine> line = lines.next(std::cin);
    const std::string typed = line ? to_lower(trim(line->text)) : "quit";
    if (typed == "quit") return LessonEnd::kQuit;
    if (typed == "skip") return LessonEnd::kPassed;
    if (line->is_too_long) {
      std::cout << fmt::format("The line is over {} bytes long.\n", kLongestAnswer);
    } else if (typed == "hint") {
      std::cout << lesson_hint(lesson) << '\n';
    } else if (typed == "help") {
      std::cout << kLessonHelp;
    } else if (typed == "answer") {
      std::cout << lesson_answer(lesson) << '\n';
      return LessonEnd::kPassed;
    } else if (!typed.empty() && try_turn(lesson, typed, settings)) {
      return LessonEnd::kFound;
    }
  }
}

}  // namespace

void give_lessons(const std::vector<ReviewedGame>& games, const std::string& player,
                  const ReviewSettings& settings) {
  const std::vector<GameTurn> mistakes = lesson_turns(games, player);
  if (mistakes.empty()) {
    std::cout << "There is no blunder to learn from.\n";
    return;
  }
  std::cout << kLessonHelp;
  LineSplitter lines(kLongestAnswer);
  int found = 0;
  std::size_t count = mistakes.size();
  for (std::size_t index = 0; index < mistakes.size(); ++index) {
    present(mistakes[index], index + 1, mistakes.size());
    const TurnReview& review = mistakes[index].review();
    const TurnReview lesson = prepare_lesson(review.turn, review.best_turn(), settings).or_throw();
    std::cout << lesson_introduction(lesson) << '\n';
    if (is_good(lesson)) {
      --count;
      continue;
    }
    const LessonEnd end = teach(lesson, lines, settings);
    if (end == LessonEnd::kQuit) break;
    if (end == LessonEnd::kFound) ++found;
  }
  std::cout << fmt::format("\nYou found a good turn in {} of {}.\n", found, count);
}

}  // namespace ringside::cli
