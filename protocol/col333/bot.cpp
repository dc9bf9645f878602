#include "protocol/col333/bot.h"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "platform/text.h"
#include "protocol/bot/referee_lines.h"
#include "records/col333_notation.h"

namespace ringside {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::int64_t kMostSeconds = 1'000'000;
// The referee never says how much time is left, and its count includes delays that we cannot see. So one part
// in this many is never spent.
constexpr int kReserveShare = 25;

struct Greeting {
  Side side = Side::kWhite;
  Milliseconds clock{};
};

// The helpers here throw std::runtime_error.

Greeting parse_greeting(std::string_view line) {
  const std::vector<std::string_view> words = split_words(line);
  if (words.size() != 3 && words.size() != 4) {
    throw std::runtime_error("expected 'player rings seconds row_length', not " + quote(line));
  }
  const std::int64_t player = parse_integer(words[0], "the player", 1, 2).or_throw();
  if (words[1] != "5")
    throw std::runtime_error("only games with 5 rings are played, not with " + quote(words[1]));
  if (words.size() == 4 && words[3] != "5") {
    throw std::runtime_error("only games with rows of 5 are played, not of " + quote(words[3]));
  }
  const std::chrono::duration<double> seconds(
      parse_real(words[2], "the seconds", 0, kMostSeconds).or_throw());
  return {player == 1 ? Side::kWhite : Side::kBlack, std::chrono::floor<Milliseconds>(seconds)};
}

bool is_two_rows_alone(const std::vector<Action>& turn) {
  return turn.size() == 4 && turn[0].kind() == ActionKind::kRemoveRow &&
         turn[2].kind() == ActionKind::kRemoveRow;
}

class BotGame {
 public:
  BotGame(Engine& engine, Greeting greeting, AfterTwoRows after_two_rows, const Position& start)
      : engine_(engine),
        side_(greeting.side),
        time_left_(greeting.clock - greeting.clock / kReserveShare),
        after_two_rows_(after_two_rows),
        position_(start) {}

  bool is_over() const { return position_.is_over(); }
  bool is_our_turn() const { return position_.actor() == side_; }

  std::vector<Action> think() {
    std::vector<Action> turn;
    while (!is_over() && is_our_turn()) {
      if (after_two_rows_ == AfterTwoRows::kLoseTheMove && is_two_rows_alone(turn)) {
        skip_move();
      } else {
        turn.push_back(position_.phase() == Phase::kPass ? Action::pass() : search());
        position_.play(turn.back());
      }
    }
    return turn;
  }

  void hear(std::string_view line) {
    const Result<std::vector<Action>> turn = parse_col333_turn(position_, line, Partial::kAllowed);
    if (!turn) throw std::runtime_error(fmt::format("{}: {}", quote(line), turn.error().message));
    for (const Action action : *turn) position_.play(action);
    if (is_over() || is_our_turn() || pass_for_opponent()) return;
    if (!is_two_rows_alone(*turn)) throw std::runtime_error(quote(line) + " is not a whole turn");
    skip_move();
  }

  // The protocol has no word for a pass, so none is waited for.
  bool pass_for_opponent() {
    if (position_.phase() != Phase::kPass) return false;
    position_.play(Action::pass());
    return true;
  }

 private:
  Action search() {
    const Clock::time_point start = Clock::now();
    Limits limits;
    for (const Side side : kSides) limits.clock[side] = std::chrono::floor<Milliseconds>(time_left_);
    engine_.set_position(position_);
    const Action best = engine_.search(limits).or_throw().best();
    time_left_ -= Clock::now() - start;
    return best;
  }

  void skip_move() {
    Setup setup = position_.setup();
    setup.next_mover = opponent(setup.next_mover);
    position_ = Position::from_setup(setup, position_.rules()).or_throw();
  }

  Engine& engine_;
  Side side_;
  Clock::duration time_left_;
  AfterTwoRows after_two_rows_;
  Position position_;
};

}  // namespace

Status play_col333(Engine& engine, std::istream& input, std::ostream& output, AfterTwoRows after_two_rows,
                   const Position& start) {
  return listen_to_referee(input, [&](RefereeLines& lines) {
    BotGame game(engine, parse_greeting(lines.next()), after_two_rows, start);
    while (!game.is_over()) {
      if (game.is_our_turn()) {
        const std::string turn = to_col333(game.think());
        if (!turn.empty()) output << turn << '\n' << std::flush;
      } else if (!game.pass_for_opponent()) {
        game.hear(lines.next());
      }
    }
  });
}

}  // namespace ringside
