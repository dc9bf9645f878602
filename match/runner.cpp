#include "match/runner.h"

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

  std::optional<std::uint64_t> take_game() {
    const std::lock_guard lock(mutex_);
    while (taken_ < folder_.shard().share_of(schedule()) && !stop_.is_raised()) {
      const std::uint64_t game = folder_.shard().game(taken_++);
      if (!folder_.standings().has(game)) return game;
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

  // `game` is the worker's own note of what it is playing.
  Observers observers_for(const Player& player, const std::uint64_t& game) {
    Observers observers{.interruption = &stop_};
    observers.on_warning = [this, &player](const std::string& message) { warn(player.name + ' ' + message); };
    if (!options_.on_line) return observers;
    observers.on_line = [this, &player, &game](Channel channel, std::string_view line) {
      const std::lock_guard lock(line_mutex_);
      options_.on_line(game + 1, player, channel, line);
    };
    return observers;
  }

  void store(const StoredGame& stored) {
    if (stored.ending == MatchEnding::kCrash) std::this_thread::sleep_for(kSignalDelay);
    const std::lock_guard lock(mutex_);
    // A game after the verdict could take the test back between its bounds.
    if (closed_ || (is_forfeit(stored.ending) && stop_.is_raised())) return;
    folder_.store(stored);
    if (options_.on_game) options_.on_game(stored);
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
  bool closed_ = false;
  std::set<std::string> warnings_;
  std::exception_ptr failure_;
};

// Plays one game at a time, with processes of its own.
class Worker {
 public:
  explicit Worker(Run& run) : run_(run), clients_(run.tournament().players.size()) {}

  void play_all() {
    while (const std::optional<std::uint64_t> game = run_.take_game()) {
      game_ = *game;
      const Fixture fixture = run_.schedule().fixture(game_);
      StoredGame stored = play_game(seat(fixture), run_.opening_for(fixture));
      stored.number = game_ + 1;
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
      if (!client) client = make_client(player, run_.observers_for(player, game_));
      seats[side] = {&player, client.get()};
    }
    return seats;
  }

  Run& run_;
  std::uint64_t game_ = 0;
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
  std::vector<std::thread> workers;
  try {
    while (std::ssize(workers) < options.concurrency) workers.emplace_back(work, std::ref(run));
  } catch (const std::system_error&) {
    run.fail(std::current_exception());
  }
  for (std::thread& worker : workers) worker.join();
  run.rethrow_failure();
}

}  // namespace ringside
