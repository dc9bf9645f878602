#include "match/referee.h"

#include <fmt/format.h>

#include "engine/rules/playout.h"
#include "platform/text.h"

namespace ringside {
namespace {

using std::chrono::nanoseconds;

MatchEnding ending_of(const Forfeit& forfeit) {
  if (forfeit.kind() == Forfeit::Kind::kTime) return MatchEnding::kTime;
  return forfeit.kind() == Forfeit::Kind::kCrash ? MatchEnding::kCrash : MatchEnding::kIllegal;
}

class RefereedGame {
 public:
  RefereedGame(const PerSide<Seat>& seats, const Opening& opening) : seats_(seats), opening_(opening) {
    stored_.game = opening.game;
    stored_.opening_length = opening.game.actions().size();
    for (const Side side : kSides) {
      stored_.names[side] = seats[side].player->name;
      clocks_[side] = control(side).clock.value_or(Milliseconds{});
    }
  }

  StoredGame play() && {
    try {
      for (const Side side : kSides) {
        acting_ = side;
        seats_[side].client->begin_game(position().rules().variant, side);
      }
      while (!position().is_over()) take_turn();
      stored_.outcome = position().outcome();
      stored_.ending = match_ending_of(position());
    } catch (const Forfeit& forfeit) {
      seats_[acting_].client->abandon();
      stored_.outcome = win_for(opponent(acting_));
      stored_.ending = ending_of(forfeit);
      stored_.cause = forfeit.what();
      stored_.last_errors = forfeit.last_errors();
    } catch (const Refusal& refusal) {
      throw std::runtime_error(fmt::format("engine {} {}", quote(stored_.names[acting_]), refusal.what()));
    }
    stored_.notes.resize(stored_.game.actions().size());
    for (const Side side : kSides) {
      seats_[side].client->end_game();
      stored_.time_used[side] = std::chrono::round<Milliseconds>(time_used_[side]);
    }
    return std::move(stored_);
  }

 private:
  const Position& position() const { return stored_.game.position(); }
  const TimeControl& control(Side side) const { return seats_[side].player->time; }

  void take_turn() {
    acting_ = position().actor();
    if (opening_.drawn_side == acting_ && position().rings_placed() < 2) {
      Random random(opening_.lot);
      stored_.game.play(random_action(position(), random)).or_throw();
      stored_.opening_length = stored_.game.actions().size();
      return;
    }
    const Request request = next_request();
    const Answer answer = seats_[acting_].client->act(stored_.game, request);
    charge(answer.time, request.patience);
    stored_.notes.resize(stored_.game.actions().size());
    stored_.notes.push_back(
        {answer.score, answer.depth, std::chrono::round<std::chrono::microseconds>(answer.time)});
    for (const Action action : answer.actions) {
      const Status played = stored_.game.play(action);
      if (!played) throw Forfeit(Forfeit::Kind::kIllegal, played.error().message);
    }
  }

  Request next_request() const {
    const TimeControl& time = control(acting_);
    Request request{.limits = {.move_time = time.move_time, .depth = time.depth, .nodes = time.nodes},
                    .patience = time.move_time ? *time.move_time + time.margin : time.timeout};
    if (!time.clock) return request;
    request.patience = clocks_[acting_] + time.margin;
    for (const Side side : kSides) {
      // UGI always gives two clocks. An opponent that has none is shown with the actor's.
      const Side shown = control(side).clock ? side : acting_;
      request.limits.clock[side] = std::chrono::floor<Milliseconds>(clocks_[shown]);
      request.limits.increment[side] = control(shown).increment;
    }
    return request;
  }

  // A clock may go below zero by the margin, and the debt is kept: the margin is no source of time.
  void charge(nanoseconds time, nanoseconds patience) {
    time_used_[acting_] += time;
    clocks_[acting_] += control(acting_).increment - time;
    if (time <= patience) return;
    using Exact = std::chrono::duration<double, std::milli>;
    throw Forfeit(Forfeit::Kind::kTime, fmt::format("took {:.1f} ms, and was allowed {:.1f} ms",
                                                    Exact(time).count(), Exact(patience).count()));
  }

  const PerSide<Seat>& seats_;
  const Opening& opening_;
  StoredGame stored_;
  Side acting_ = Side::kWhite;
  PerSide<nanoseconds> clocks_;
  PerSide<nanoseconds> time_used_;
};

}  // namespace

StoredGame play_game(const PerSide<Seat>& seats, const Opening& opening) {
  return RefereedGame(seats, opening).play();
}

}  // namespace ringside
