#include "match/referee.h"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "engine/rules/playout.h"
#include "platform/text.h"

namespace ringside {
namespace {

using std::chrono::nanoseconds;

MatchEnding ending_of(const Forfeit& forfeit) {
  if (forfeit.kind() == Forfeit::Kind::kTime) return MatchEnding::kTime;
  return forfeit.kind() == Forfeit::Kind::kCrash ? MatchEnding::kCrash : MatchEnding::kIllegal;
}

// The side that `actor` gives a forced win, or at least `margin`. `score` is as in an Answer.
std::optional<Side> winner_by_score(const std::string& score, Side actor, int margin) {
  const std::vector<std::string_view> words = split_words(score);
  if (words.empty()) return std::nullopt;
  const std::int64_t value = std::stoll(std::string(words[1]));
  if (std::abs(value) < (words[0] == "mate" ? 1 : margin)) return std::nullopt;
  if (words.back() == (value > 0 ? "upperbound" : "lowerbound")) return std::nullopt;
  return value > 0 ? actor : opponent(actor);
}

class RefereedGame {
 public:
  RefereedGame(const PerSide<Seat>& seats, const Opening& opening,
               const std::optional<Adjudication>& adjudication, const TurnObserver& on_turn)
      : seats_(seats), opening_(opening), adjudication_(adjudication), on_turn_(on_turn) {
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
      while (stored_.outcome == Outcome::kNone) {
        take_turn();
        end_if_decided();
      }
    } catch (const Forfeit& forfeit) {
      seats_[acting_].client->abandon();
      end_after(forfeit);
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

  void end(Outcome outcome, MatchEnding ending, std::string cause = "") {
    stored_.outcome = outcome;
    stored_.ending = ending;
    stored_.cause = std::move(cause);
  }

  void end_if_decided() {
    if (position().is_over()) {
      end(position().outcome(), match_ending_of(position()));
    } else if (adjudication_ && agreed_winner_ &&
               std::ranges::min(agreeing_.values) >= adjudication_->actions) {
      end(win_for(*agreed_winner_), MatchEnding::kAdjudication,
          fmt::format("both engines gave {} at least cp {}", side_name(*agreed_winner_),
                      adjudication_->score));
    }
  }

  void end_after(const Forfeit& forfeit) {
    if (!is_left_waiting_) {
      end(win_for(opponent(acting_)), ending_of(forfeit), forfeit.what());
      stored_.last_errors = forfeit.last_errors();
      return;
    }
    // Neither side can go on, so the score decides, as in the rules.
    const int lead = position().score(Side::kWhite) - position().score(Side::kBlack);
    end(lead == 0 ? Outcome::kDraw : win_for(lead > 0 ? Side::kWhite : Side::kBlack),
        MatchEnding::kAdjudication,
        stored_.names[acting_] + " cannot be told of its opponent's pass, so the score decides");
  }

  void note_score(const std::string& score) {
    if (!adjudication_) return;
    const std::optional<Side> winner = winner_by_score(score, acting_, adjudication_->score);
    if (winner != agreed_winner_) agreeing_ = {};
    agreed_winner_ = winner;
    ++agreeing_[acting_];
  }

  void show_turn() const {
    PerSide<std::optional<Milliseconds>> clocks;
    for (const Side side : kSides) {
      if (control(side).clock) clocks[side] = std::chrono::floor<Milliseconds>(clocks_[side]);
    }
    on_turn_(stored_, clocks);
  }

  void take_turn() {
    acting_ = position().actor();
    if (opening_.drawn_side == acting_ && position().rings_placed() < 2) {
      Random random(opening_.lot);
      stored_.game.play(random_action(position(), random)).or_throw();
      stored_.opening_length = stored_.game.actions().size();
      return;
    }
    const std::vector<Action>& actions = stored_.game.actions();
    is_left_waiting_ = seats_[acting_].player->protocol == Protocol::kCol333 && !actions.empty() &&
                       actions.back() == Action::pass();
    show_turn();
    const Request request = next_request();
    const Answer answer = seats_[acting_].client->act(stored_.game, request);
    is_left_waiting_ = false;
    charge(answer.time, request.patience);
    note_score(answer.score);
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
  const std::optional<Adjudication>& adjudication_;
  const TurnObserver& on_turn_;
  StoredGame stored_;
  Side acting_ = Side::kWhite;
  PerSide<nanoseconds> clocks_;
  PerSide<nanoseconds> time_used_;
  bool is_left_waiting_ = false;  // for a turn of its opponent's that its protocol has no word for
  std::optional<Side> agreed_winner_;
  PerSide<int> agreeing_{};  // how many scores running each side has given for that
};

}  // namespace

StoredGame play_game(const PerSide<Seat>& seats, const Opening& opening,
                     const std::optional<Adjudication>& adjudication, const TurnObserver& on_turn) {
  return RefereedGame(seats, opening, adjudication, on_turn).play();
}

}  // namespace ringside
