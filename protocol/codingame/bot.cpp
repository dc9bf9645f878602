#include "protocol/codingame/bot.h"

#include <algorithm>
#include <ostream>

#include "platform/text.h"
#include "protocol/bot/referee_lines.h"
#include "protocol/codingame/messages.h"

namespace ringside {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::int64_t kMostTurns = 1'000'000;
constexpr Rules kRules{.referee = Referee::kCodinGame};

// The helpers here throw std::runtime_error.

struct Offer {
  std::string text;
  std::vector<Action> actions;
};

// One turn's input.
struct Situation {
  Clock::time_point start;
  std::array<std::string, kGridSize> columns;
  std::vector<Offer> offers;
  bool may_steal = false;
};

Situation read_situation(RefereeLines& lines) {
  if (const std::string_view size = lines.next(); size != std::to_string(kGridSize)) {
    throw std::runtime_error("expected 11, the number of columns, not " + quote(size));
  }
  Situation situation{.start = Clock::now()};
  Setup checked;
  for (int column = 0; column < kGridSize; ++column) {
    situation.columns[column] = lines.next();
    read_codingame_column(situation.columns[column], column, Side::kWhite, checked).or_throw();
  }
  for (std::int64_t left = parse_integer(lines.next(), "the number of turns", 0, kMostTurns).or_throw();
       left > 0; --left) {
    const std::string_view text = lines.next();
    if (equals_ignoring_case(text, kSteal)) {
      situation.may_steal = true;
    } else {
      situation.offers.push_back({std::string(text), actions_in(bare_turn(text)).or_throw()});
    }
  }
  return situation;
}

// Neither the scores nor the colours are sent, and STEAL swaps the latter. Once the rings are placed, the
// colours make no difference; until then, whoever is a ring behind is Black.
Position position_of(const Situation& situation) {
  std::string cells;
  for (const std::string& column : situation.columns) cells += column;
  const auto ours = static_cast<int>(std::count(cells.begin(), cells.end(), 'R'));
  const auto theirs = static_cast<int>(std::count(cells.begin(), cells.end(), 'r'));
  const bool is_placing = situation.offers.front().actions.front().kind() == ActionKind::kPlace;
  const Side side = is_placing && ours < theirs ? Side::kBlack : Side::kWhite;

  Setup setup{.next_mover = side};
  for (int column = 0; column < kGridSize; ++column) {
    read_codingame_column(situation.columns[column], column, side, setup).or_throw();
  }
  if (!is_placing) {
    setup.score[side] = kRingsPerSide - ours;
    setup.score[opponent(side)] = kRingsPerSide - theirs;
  }
  return Position::from_setup(setup, kRules).or_throw();
}

// The ring move gets most of the time that is left. A removal before or after it was searched with it.
Milliseconds time_for(const Position& position, Clock::time_point end) {
  const auto left = std::chrono::floor<Milliseconds>(end - Clock::now());
  return position.removal_due() ? left / 4 : left * 7 / 8;
}

// The offers are narrowed one action at a time, so the answer is one of them even where the referee's rules
// are not ours.
std::string choose_turn(Engine& engine, Situation situation, Milliseconds turn_time) {
  Position position = position_of(situation);
  std::vector<Offer>& offers = situation.offers;
  for (std::size_t step = 0; offers.size() > 1 && !position.is_over(); ++step) {
    Limits limits{.move_time = time_for(position, situation.start + turn_time)};
    engine.set_position(position);
    const SearchReport report = engine.search(limits).or_throw();
    // By stealing we get the other side of this very position.
    if (situation.may_steal && report.lines.front().score.expected_result() < 0.5) return std::string(kSteal);

    const auto differs = [&](const Offer& offer) {
      return step >= offer.actions.size() || offer.actions[step] != report.best();
    };
    if (std::all_of(offers.begin(), offers.end(), differs)) break;
    std::erase_if(offers, differs);
    position.play(report.best());
  }
  return offers.front().text;
}

}  // namespace

Status play_codingame(Engine& engine, std::istream& input, std::ostream& output, Milliseconds turn_time) {
  return listen_to_referee(input, [&](RefereeLines& lines) {
    parse_integer(lines.next(), "the player", 1, 2).or_throw();
    output << "yes\n" << std::flush;
    while (true) {
      Situation situation = read_situation(lines);
      // The referee asks a blocked player once more, after the game is lost.
      if (situation.offers.empty()) return;
      output << choose_turn(engine, std::move(situation), turn_time) << '\n' << std::flush;
    }
  });
}

}  // namespace ringside
