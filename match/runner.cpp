#include "match/runner.h"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <set>
#include <thread>

#include "engine/support/random.h"
#include "match/referee.h"

namespace ringside {
namespace {

// With more players than this, a worker keeps only those of its present game running.
constexpr std::size_t kMostKeptRunning = 4;
constexpr std::size_t kMostWarnings = 20;
// A scheduler ends a job by signalling all of its processes, and an engine may die before our signal comes.
constexpr Milliseconds kSignalDelay{100};

// What the workers share.
class Run {
 public:
  Run(TournamentFolder& folder, const Book& book, const RunOptions& options, const Interruption& stop)
      : folder_(folder),
        book_(book),
        options_(options),
        stop_(stop),
        order_(shuffled(book.size(), tournament().seed)) {
    stop_if_decided();
  }

  const Tournament& tournament() const { return folder_.standings().tournament(); }
  const Schedule& schedule() const { return folder_.standings().schedule(); }

  // Before any worker starts.
  std::uint64_t games_left() const {
    const std::uint64_t share = folder_.shard().share_of(schedule());
    return closed_ ? 0 : share - std::min(share, folder_.standings().games());
  }

  std::optional<std::uint64_t> take_slot() {
    const std::lock_guard lock(mutex_);
    while (taken_ < folder_.shard().share_of(schedule()) && !stop_.is_raised()) {
      const std::uint64_t game = folder_.shard().game(taken_++);
      const std::uint64_t slot = tournament().ladder.empty() ? game : slot_on_ladder(game);
      if (!folder_.standings().has(slot)) return slot;
    }
    return std::nullopt;
  }

  Opening opening_for(const Fixture& fixture) const {
    const auto takes_positions = [&](Side side) {
      return tournament().players[fixture.players[side]].takes_positions();
    };
    if (takes_positions(Side::kWhite) && takes_positions(Side::kBlack)) {
      return {book_[order_[fixture.round % order_.size()]]};
    }
    Opening opening{.lot = Random::scramble(tournament().seed) + fixture.round};
    for (const Side side : kSides) {
      if (takes_positions(side)) opening.drawn_side = side;
    }
    return opening;
  }

  // `slot` is the worker's own note of what it is playing.
  Observers observers_for(const Player& player, const std::uint64_t& slot) {
    Observers observers{.interruption = &stop_};
    if (options_.files != nullptr)
      observers.before_start = [this, &player] { options_.files->expect_unchanged(player); };
    observers.on_warning = [this, &player](const std::string& message) { warn(player.name + ' ' + message); };
    if (!options_.on_line) return observers;
    observers.on_line = [this, &player, &slot](Channel channel, std::string_view line) {
      const std::lock_guard lock(line_mutex_);
      options_.on_line(slot + 1, player, channel, line);
    };
    return observers;
  }

  void store(const StoredGame& stored) {
    if (stored.ending == MatchEnding::kCrash) std::this_thread::sleep_for(kSignalDelay);
    const std::lock_guard lock(mutex_);
    // A game after the verdict could take the test back between its bounds.
    if (closed_ || (is_forfeit(stored.ending) && stop_.is_raised())) return;
    const GamePlace place = folder_.store(stored);
    if (options_.on_game) options_.on_game(stored, place);
    stop_if_decided();
  }

  void fail(std::exception_ptr failure) {
    const std::lock_guard lock(mutex_);
    if (!failure_) failure_ = std::move(failure);
    stop_.raise();
  }

  void rethrow_failure() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  // A round's first game chooses the level for both: the one that an earlier run chose, or else the nearest
  // so far.
  std::uint64_t slot_on_ladder(std::uint64_t game) {
    if (game % 2 == 1) return ladder_pair_ + 1;
    const Standings& standings = folder_.standings();
    const std::uint64_t first = game / 2 * schedule().slots_per_round();
    for (ladder_pair_ = first; ladder_pair_ < first + schedule().slots_per_round(); ladder_pair_ += 2) {
      if (standings.has(ladder_pair_) || standings.has(ladder_pair_ + 1)) return ladder_pair_;
    }
    ladder_pair_ = first + 2 * rate_on_ladder(tournament().ladder, standings.encounters()).nearest;
    return ladder_pair_;
  }

  void stop_if_decided() {
    closed_ = folder_.standings().is_decided();
    if (closed_) stop_.raise();
  }

  void warn(const std::string& message) {
    const std::lock_guard lock(mutex_);
    if (options_.on_warning && warnings_.size() < kMostWarnings && warnings_.insert(message).second) {
      options_.on_warning(message);
    }
  }

  TournamentFolder& folder_;
  const Book& book_;
  const RunOptions& options_;
  const Interruption& stop_;
  std::vector<std::size_t> order_;  // of the book's openings
  std::mutex line_mutex_;
  std::mutex mutex_;  // for the folder's games, and all below
  std::uint64_t taken_ = 0;
  std::uint64_t ladder_pair_ = 0;  // the first slot of the pair that was taken last
  bool closed_ = false;
  std::set<std::string> warnings_;
  std::exception_ptr failure_;
};

// Plays one game at a time, with processes of its own.
class Worker {
 public:
  explicit Worker(Run& run) : run_(run), clients_(run.tournament().players.size()) {}

  void play_all() {
    while (const std::optional<std::uint64_t> slot = run_.take_slot()) {
      slot_ = *slot;
      const Fixture fixture = run_.schedule().fixture(slot_);
      StoredGame stored = play_game(seat(fixture), run_.opening_for(fixture));
      stored.slot = slot_ + 1;
      run_.store(stored);
    }
  }

 private:
  PerSide<Seat> seat(const Fixture& fixture) {
    for (std::size_t index = 0; index < clients_.size() && clients_.size() > kMostKeptRunning; ++index) {
      if (index != fixture.players[Side::kWhite] && index != fixture.players[Side::kBlack])
        clients_[index].reset();
    }
    PerSide<Seat> seats;
    for (const Side side : kSides) {
      const Player& player = run_.tournament().players[fixture.players[side]];
      std::unique_ptr<Client>& client = clients_[fixture.players[side]];
      if (!client) client = make_client(player, run_.observers_for(player, slot_));
      seats[side] = {&player, client.get()};
    }
    return seats;
  }

  Run& run_;
  std::uint64_t slot_ = 0;
  std::vector<std::unique_ptr<Client>> clients_;
};

void work(Run& run) {
  try {
    Worker(run).play_all();
  } catch (const Interrupted&) {
    return;  // its game is played again when the tournament is resumed
  } catch (...) {
    run.fail(std::current_exception());
  }
}

}  // namespace

void run_tournament(TournamentFolder& folder, const Book& book, const RunOptions& options,
                    const Interruption& stop) {
  Run run(folder, book, options, stop);
  // A folder may hold games of other shards too, so one worker always looks.
  const std::uint64_t count = std::clamp<std::uint64_t>(run.games_left(), 1, options.concurrency);
  std::vector<std::thread> workers;
  workers.reserve(count);
  try {
    while (workers.size() < count) workers.emplace_back(work, std::ref(run));
  } catch (const std::system_error& error) {
    run.fail(std::make_exception_ptr(std::runtime_error(
        fmt::format("cannot play {} games at a time: the system grants only {} threads ({})", count,
                    workers.size(), error.what()))));
  }
  for (std::thread& worker : workers) worker.join();
  run.rethrow_failure();
}

}  // namespace ringside
