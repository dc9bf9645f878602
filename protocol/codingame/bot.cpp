#include "protocol/codingame/bot.h"

#include <algorithm>
#include <functional>
#include <optional>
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

struct LegalTurn {
  std::string text;
  std::vector<Action> actions;
};

// One turn's input.
struct Situation {
  Clock::time_point start;
  std::array<std::string, kGridSize> columns;
  std::vector<LegalTurn> turns;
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
      situation.turns.push_back({std::string(text), actions_in(bare_turn(text)).or_throw()});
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
  const bool is_placing = situation.turns.front().actions.front().kind() == ActionKind::kPlace;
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

// The opponent is to act. This works on the board, since the rules would not let us move past their row.
Position position_after(const Position& start, const LegalTurn& turn) {
  const Side side = start.next_mover();
  Board board = start.board();
  Setup setup = start.setup();
  for (const Action action : turn.actions) {
    if (action.kind() == ActionKind::kMove) board.move_ring(side, action);
    if (action.kind() == ActionKind::kRemoveRow) board.remove_row(action);
    if (action.kind() == ActionKind::kRemoveRing) {
      board.toggle_ring(side, action.point());
      ++setup.score[side];
    }
  }
  for (const Point point : kAllPoints) setup.pieces[index_of(point)] = board.at(point);
  setup.next_mover = opponent(side);
  return Position::from_setup(setup, kRules).or_throw();
}

// The result for `side`, from 0 to 1, if the referee ends the game here. It does at the last marker, row or
// no row.
std::optional<double> final_result(const Position& position, Side side) {
  if (position.markers_left() == 0) {
    const int lead = position.score(side) - position.score(opponent(side));
    return lead == 0 ? 0.5 : static_cast<double>(lead > 0);
  }
  if (position.is_over()) return static_cast<double>(position.outcome() == win_for(side));
  return std::nullopt;
}

// The expected result, pushed past 0 or 1 by a proof so that a quick win is best and a quick loss worst.
double worth_of(const Score& score) { return score.expected_result() + (score.mate ? 1.0 / *score.mate : 0); }

// The referee lets the opponent leave a row standing, which no search can start from. So the position after
// each turn is searched, ever deeper, and the worse half are dropped each time.
std::string compare_turns(Engine& engine, const Position& start, const std::vector<LegalTurn>& turns,
                          Clock::time_point end) {
  struct Candidate {
    const LegalTurn* turn;
    double result = 0;
  };
  constexpr double kLostAtOnce = -2;
  const Side side = start.next_mover();
  std::vector<Candidate> candidates;
  for (const LegalTurn& turn : turns) {
    if (final_result(position_after(start, turn), side) == 1.0) return turn.text;
    candidates.push_back({&turn});
  }
  for (int depth = 1; candidates.size() > 1; ++depth) {
    std::size_t done = 0;
    for (; done < candidates.size() && (done == 0 || Clock::now() < end); ++done) {
      const Position position = position_after(start, *candidates[done].turn);
      std::optional<double> result = final_result(position, side);
      if (result == 0.0) result = kLostAtOnce;
      if (!result) {
        engine.set_position(position);
        const Limits limits{.move_time = std::chrono::floor<Milliseconds>(end - Clock::now()),
                            .depth = depth};
        const double worth = worth_of(engine.search(limits).or_throw().lines.front().score);
        result = position.actor() == side ? worth : 1 - worth;
      }
      candidates[done].result = *result;
    }
    // The best so far come first, so a round that is cut short still compares them.
    candidates.resize(done);
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::result);
    candidates.resize((done + 1) / 2);
  }
  return candidates.front().turn->text;
}

// The listed turns are narrowed one action at a time, so the answer is one of them even where the referee's
// rules are not ours.
std::string choose_turn(Engine& engine, Situation situation, Milliseconds turn_time) {
  Position position = position_of(situation);
  std::vector<LegalTurn>& turns = situation.turns;
  if (position.actor() != position.next_mover())
    return compare_turns(engine, position, turns, situation.start + turn_time * 7 / 8);
  for (std::size_t step = 0; turns.size() > 1 && !position.is_over(); ++step) {
    Limits limits{.move_time = time_for(position, situation.start + turn_time)};
    engine.set_position(position);
    const SearchReport report = engine.search(limits).or_throw();
    // By stealing we get the other side of this very position.
    if (situation.may_steal && report.lines.front().score.expected_result() < 0.5) return std::string(kSteal);

    const auto differs = [&](const LegalTurn& turn) {
      return step >= turn.actions.size() || turn.actions[step] != report.best();
    };
    if (std::all_of(turns.begin(), turns.end(), differs)) break;
    std::erase_if(turns, differs);
    position.play(report.best());
  }
  return turns.front().text;
}

}  // namespace

Status play_codingame(Engine& engine, std::istream& input, std::ostream& output, Milliseconds turn_time) {
  return listen_to_referee(input, [&](RefereeLines& lines) {
    parse_integer(lines.next(), "the player", 1, 2).or_throw();
    output << "yes\n" << std::flush;
    while (true) {
      Situation situation = read_situation(lines);
      // The referee asks a blocked player once more, after the game is lost.
      if (situation.turns.empty()) return;
      output << choose_turn(engine, std::move(situation), turn_time) << '\n' << std::flush;
    }
  });
}

}  // namespace ringside
