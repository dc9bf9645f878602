#include "match/workers.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <condition_variable>
#include <ctime>
#include <map>
#include <mutex>
#include <set>
#include <thread>

#include "match/live_games.h"
#include "platform/own_process.h"

namespace ringside {
namespace {

// With more players than this, a worker keeps only those of its present game running.
constexpr std::size_t kMostKeptRunning = 4;
constexpr std::size_t kMostWarnings = 20;
constexpr std::uint64_t kManyWorkers = 16;
// A scheduler ends a job by signalling all of its processes, and an engine may die before our signal comes.
constexpr Milliseconds kSignalDelay{100};
// A busy machine holds up a sleeping thread for less than this.
constexpr Milliseconds kShortestPause{250};

std::jthread call_at_intervals(Milliseconds interval, std::function<void()> call) {
  return std::jthread([interval, call = std::move(call)](const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any woken;
    while (!woken.wait_for(lock, stop, interval, [&stop] { return stop.stop_requested(); })) call();
  });
}

// Notices that this process has stood still. No signal tells of a frozen job or a closed laptop, so a thread
// looks for gaps in the clock.
class PauseWatch {
 public:
  using Clock = std::chrono::steady_clock;

  Clock::duration longest_since(Clock::time_point start) {
    // A worker may wake before the thread does.
    tick();
    const std::lock_guard lock(mutex_);
    Clock::duration longest{};
    for (auto pause = pauses_.upper_bound(start); pause != pauses_.end(); ++pause)
      longest = std::max(longest, pause->second);
    return longest;
  }

 private:
  void tick() {
    const std::lock_guard lock(mutex_);
    const Clock::time_point now = Clock::now();
    if (now - last_tick_ > kShortestPause) pauses_.emplace(now, now - last_tick_);
    last_tick_ = now;
  }

  std::mutex mutex_;
  Clock::time_point last_tick_ = Clock::now();
  std::map<Clock::time_point, Clock::duration> pauses_;  // by their ends
  std::jthread thread_ = call_at_intervals(kShortestPause / 5, [this] { tick(); });
};

// The longest pause that makes no difference to a player.
Milliseconds harmless_pause(const Player& player) {
  const TimeControl& time = player.time;
  const Milliseconds in_play = time.clock       ? *time.clock / 100
                               : time.move_time ? kShortestPause
                                                : time.timeout / 2;
  return std::min(in_play, player.client.startup_time / 2);
}

// What the workers share.
class WorkerPool {
 public:
  WorkerPool(const GameQueue& queue, const std::filesystem::path& folder, const RunOptions& options,
             const Interruption& stop)
      : queue_(queue), options_(options), stop_(stop), live_(folder) {}

  std::optional<GameToPlay> take() {
    const std::lock_guard lock(mutex_);
    return stop_.is_raised() ? std::nullopt : queue_.take();
  }

  // Nothing if a pause has spoiled it, however it ended.
  std::optional<StoredGame> play(const GameToPlay& game, const PerSide<Seat>& seats) {
    const auto start = PauseWatch::Clock::now();
    StoredGame stored = play_game(seats, game.opening, game.adjudication,
                                  [&](const StoredGame& so_far, const LiveGames::Clocks& clocks) {
                                    live_.update(game.slot, so_far, clocks);
                                  });
    live_.remove(game.slot);
    stored.slot = game.slot;
    stored.round = game.round;
    stored.ended = fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(std::time(nullptr)));
    if (pauses_.longest_since(start) <=
        std::min(harmless_pause(game.players[Side::kWhite]), harmless_pause(game.players[Side::kBlack])))
      return stored;
    if (options_.log != nullptr) options_.log->note(game.slot, "suspended, and so played again");
    warn("the games were suspended, so those in progress are played again");
    return std::nullopt;
  }

  void store(const StoredGame& stored) {
    if (stored.ending == MatchEnding::kCrash) std::this_thread::sleep_for(kSignalDelay);
    const std::lock_guard lock(mutex_);
    if (!is_forfeit(stored.ending) || !stop_.is_raised()) queue_.store(stored);
  }

  // `slot` is the worker's own note of what it is playing.
  Observers observers_for(const std::string& name, const std::uint64_t& slot) {
    Observers observers{.interruption = &stop_};
    if (options_.files != nullptr)
      observers.before_start = [this, name] { options_.files->expect_unchanged(name); };
    observers.on_warning = [this, name](const std::string& message) { warn(name + ' ' + message); };
    if (options_.log == nullptr) return observers;
    observers.on_line = [this, name, &slot](Channel channel, std::string_view line) {
      options_.log->write(slot, name, static_cast<char>(channel), line);
    };
    return observers;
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
  void warn(const std::string& message) {
    const std::lock_guard lock(mutex_);
    if (options_.on_warning && warnings_.size() < kMostWarnings && warnings_.insert(message).second)
      options_.on_warning(message);
  }

  const GameQueue& queue_;
  const RunOptions& options_;
  const Interruption& stop_;
  PauseWatch pauses_;
  LiveGames live_;
  std::jthread live_writer_ = call_at_intervals(LiveGames::kInterval, [this] { live_.write(); });
  std::mutex mutex_;  // for the queue, and all below
  std::set<std::string> warnings_;
  std::exception_ptr failure_;
};

// Plays one game at a time, with processes of its own.
class GameWorker {
 public:
  explicit GameWorker(WorkerPool& pool) : pool_(pool) {}

  void play_all() {
    while (const std::optional<GameToPlay> game = pool_.take()) {
      slot_ = game->slot;
      std::optional<StoredGame> stored;
      while (!stored) stored = pool_.play(*game, seat(game->players));
      pool_.store(*stored);
    }
  }

 private:
  struct Running {
    Keys keys;
    std::unique_ptr<Client> client;
  };

  PerSide<Seat> seat(const PerSide<Player>& players) {
    PerSide<Seat> seats;
    for (const Side side : kSides) {
      const Player& player = players[side];
      Running& running = running_[player.name];
      if (!running.client || player.restarts || running.keys != player.keys)
        running = {player.keys, make_client(player, pool_.observers_for(player.name, slot_))};
      seats[side] = {&player, running.client.get()};
    }
    is_crowded_ = is_crowded_ || running_.size() > kMostKeptRunning;
    std::erase_if(running_, [&](const auto& entry) {
      return is_crowded_ && entry.first != players[Side::kWhite].name &&
             entry.first != players[Side::kBlack].name;
    });
    return seats;
  }

  WorkerPool& pool_;
  std::uint64_t slot_ = 0;
  bool is_crowded_ = false;
  std::map<std::string, Running> running_;  // by name
};

void run_game_worker(WorkerPool& pool) {
  try {
    GameWorker(pool).play_all();
  } catch (const Interrupted&) {
    return;  // its game is played again when the run is resumed
  } catch (...) {
    pool.fail(std::current_exception());
  }
}

}  // namespace

void play_games(const GameQueue& queue, const std::filesystem::path& folder, const RunOptions& options,
                const Interruption& stop) {
  const std::uint64_t count = std::min<std::uint64_t>(queue.size, options.concurrency);
  if (count > kManyWorkers) make_room_for_many_threads();
  WorkerPool pool(queue, folder, options, stop);
  std::vector<std::thread> workers;
  workers.reserve(count);
  try {
    while (workers.size() < count) workers.emplace_back(run_game_worker, std::ref(pool));
  } catch (const std::system_error& error) {
    pool.fail(std::make_exception_ptr(std::runtime_error(
        fmt::format("cannot play {} games at a time: the system grants only {} threads ({})", count,
                    workers.size(), error.what()))));
  }
  for (std::thread& worker : workers) worker.join();
  pool.rethrow_failure();
}

}  // namespace ringside
