#include "match/runner.h"

#include <fmt/format.h>

#include <algorithm>

#include "match/shards.h"

namespace ringside {
namespace {

// The games of a shard that are not stored yet, in the schedule's order.
class MissingGames {
 public:
  MissingGames(const TournamentFolder& folder, const Book& book)
      : standings_(folder.standings()),
        shard_(folder.shard()),
        book_(book),
        order_(shuffled(book.size(), tournament().seed)) {}

  // A folder may hold games of other shards too, so there may always be one.
  std::uint64_t most() const {
    const std::uint64_t share = shard_.share_of(schedule());
    return share > standings_.games() ? share - standings_.games() : 1;
  }

  std::optional<GameToPlay> take() {
    while (taken_ < shard_.share_of(schedule())) {
      const std::uint64_t game = shard_.game(taken_++);
      const std::uint64_t slot = tournament().ladder.empty() ? game : slot_on_ladder(game);
      if (!standings_.has(slot)) return game_in(slot);
    }
    return std::nullopt;
  }

 private:
  const Tournament& tournament() const { return standings_.tournament(); }
  const Schedule& schedule() const { return standings_.schedule(); }

  GameToPlay game_in(std::uint64_t slot) const {
    const Fixture fixture = schedule().fixture(slot);
    GameToPlay game{.slot = slot + 1,
                    .round = fixture.round + 1,
                    .opening = {.lot = tournament().lot(fixture.round)},
                    .adjudication = tournament().adjudication};
    for (const Side side : kSides) {
      game.players[side] = tournament().players[fixture.players[side]];
      if (game.players[side].takes_positions()) game.opening.drawn_side = side;
    }
    if (std::ranges::all_of(game.players.values, &Player::takes_positions))
      game.opening = {book_[order_[fixture.round % order_.size()]]};
    return game;
  }

  // A round's first game chooses the level for both: the one that an earlier run chose, or else the nearest
  // so far.
  std::uint64_t slot_on_ladder(std::uint64_t game) {
    if (game % 2 == 1) return ladder_pair_ + 1;
    const std::uint64_t first = game / 2 * schedule().slots_per_round();
    for (ladder_pair_ = first; ladder_pair_ < first + schedule().slots_per_round(); ladder_pair_ += 2) {
      if (standings_.has(ladder_pair_) || standings_.has(ladder_pair_ + 1)) return ladder_pair_;
    }
    ladder_pair_ = first + 2 * rate_on_ladder(tournament().ladder, standings_.encounters()).nearest;
    return ladder_pair_;
  }

  const Standings& standings_;
  Shard shard_;
  const Book& book_;
  std::vector<std::size_t> order_;  // of the book's openings
  std::uint64_t taken_ = 0;
  std::uint64_t ladder_pair_ = 0;  // the first slot of the pair that was taken last
};

}  // namespace

SprtVerdict run_tournament(TournamentFolder& folder, const Book& book, const RunOptions& options,
                           const Interruption& stop,
                           const std::function<void(const StoredGame&, GamePlace)>& on_game) {
  std::optional<MergedShards> shards;
  if (folder.manifest().tournament.sprt && !folder.shard().is_whole())
    shards.emplace(folder.path(), folder.manifest());
  const auto judge = [&] { return shards ? shards->verdict() : folder.standings().verdict(); };
  SprtVerdict verdict = judge();
  if (verdict != SprtVerdict::kNone) return verdict;

  MissingGames missing(folder, book);
  const auto store = [&](const StoredGame& stored) {
    // A game after the verdict could take the test back between its bounds.
    if (verdict != SprtVerdict::kNone) return;
    const GamePlace place = folder.store(stored);
    if (options.log != nullptr)
      options.log->note(stored.slot, fmt::format("stored as game {}", place.number));
    if (on_game) on_game(stored, place);
    verdict = judge();
    if (verdict != SprtVerdict::kNone) stop.raise();
  };
  play_games({missing.most(), [&missing] { return missing.take(); }, store}, folder.path(), options, stop);
  return verdict;
}

}  // namespace ringside
