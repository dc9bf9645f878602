#include "engine/training/selfplay.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <mutex>

#include "engine/engine.h"
#include "engine/eval/network.h"
#include "engine/rules/playout.h"
#include "engine/support/binary_file.h"
#include "engine/support/thread_team.h"
#include "engine/training/samples.h"
#include "platform/append_file.h"

namespace ringside::training {
namespace {

// Random actions keep the games apart, and show the network what a mistake looks like. Each game draws its
// own chance of a random placement, so that some openings are sound and some wild.
constexpr double kLeastPlacementChance = 0.15;
constexpr double kMostPlacementChance = 0.7;
constexpr double kMoveChance = 0.025;
// An iteration that runs away is cut off at this many times the nodes asked for.
constexpr std::uint64_t kNodeCeiling = 6;
constexpr std::uint64_t kNodesPerHashMebibyte = 10'000;

// Without a search, each position's value is the game's result.
void play_at_random(SampleGame& game, Random& random) {
  Position position(Rules{game.variant});
  std::vector<Side> actors;
  while (!position.is_over()) {
    actors.push_back(position.actor());
    position.play(game.steps.emplace_back(Step{random_action(position, random)}).action);
  }
  const Value result = bounded(final_value(position, 0));
  for (std::size_t step = 0; step < actors.size(); ++step) {
    game.steps[step].value = actors[step] == position.actor() ? result : -result;
  }
}

void play_by_search(SampleGame& game, Random& random, Engine& engine, std::uint64_t nodes) {
  const double placement_chance = std::lerp(kLeastPlacementChance, kMostPlacementChance, random.fraction());
  engine.new_game();
  for (Position position(Rules{game.variant}); !position.is_over(); position.play(game.steps.back().action)) {
    const bool placing = position.phase() == Phase::kPlace;
    const std::uint64_t effort = placing ? nodes / 2 : nodes;
    engine.set_position(position);
    const SearchReport report =
        engine.search({.nodes = nodes * kNodeCeiling, .enough_nodes = effort}).or_throw();
    const bool explore = random.fraction() < (placing ? placement_chance : kMoveChance);
    const Action action = explore ? random_action(position, random) : report.best();
    const Value value = bounded(report.lines.front().value);
    game.steps.push_back({action, value, action != report.best(), report.best()});
  }
}

SampleGame play_game(std::uint32_t number, const SelfPlaySettings& settings, Engine& engine) {
  Random random(Random::scramble(settings.seed) + number);
  const bool blitz = static_cast<int>(random.below(100)) < settings.blitz_percent;
  SampleGame game{.number = number, .variant = blitz ? Variant::kBlitz : Variant::kStandard};
  if (settings.nodes == 0) {
    play_at_random(game, random);
  } else {
    play_by_search(game, random, engine, settings.nodes);
  }
  return game;
}

// Covers all that decides a game, so that a file is never resumed with games of another kind.
std::uint64_t identify_run(const SelfPlaySettings& settings) {
  std::uint64_t network = 0;
  if (settings.nodes > 0) {
    Result<Network> loaded =
        settings.network.empty() ? Network::embedded() : Network::from_file(settings.network);
    network = checksum(std::move(loaded).or_throw().to_bytes());
  }
  return checksum(fmt::format("{} {} {} {} {} {}", settings.seed, settings.nodes, settings.blitz_percent,
                              settings.shard, settings.shard_count, network));
}

class Run {
 public:
  Run(const SelfPlaySettings& settings, std::uint64_t run,
      const std::function<void(const SelfPlayProgress&)>& on_progress)
      : settings_(settings), on_progress_(on_progress), file_(AppendFile::open(settings.path).or_throw()) {
    file_.lock().or_throw();
    progress_.games_wanted =
        (std::uint64_t{settings.games} + settings.shard_count - 1 - settings.shard) / settings.shard_count;
    stored_.resize(progress_.games_wanted);
    const bool fresh = std::filesystem::file_size(settings.path) == 0;
    if (!fresh) read_earlier_games(run);
    if (fresh) file_.append(encode_file_header(run)).or_throw();
    on_progress_(progress_);
  }

  // For each thread.
  void work() {
    try {
      Engine engine;
      engine
          .set_option("Hash", std::to_string(
                                  std::min<std::uint64_t>(256, 1 + settings_.nodes / kNodesPerHashMebibyte)))
          .or_throw();
      if (settings_.nodes > 0) engine.set_option("EvalFile", settings_.network).or_throw();
      while (const std::optional<std::uint32_t> number = claim_game())
        store(play_game(*number, settings_, engine));
    } catch (const std::exception& error) {
      const std::lock_guard lock(mutex_);
      failure_ = Error{error.what()};
    }
  }

  Result<SelfPlayProgress> result() const {
    return failure_ ? Result<SelfPlayProgress>(*failure_) : progress_;
  }

 private:
  void read_earlier_games(std::uint64_t run) {
    const auto refuse = [this](const std::string& cause) {
      throw std::runtime_error(fmt::format("cannot resume {}: {}", settings_.path, cause));
    };
    std::ifstream file(settings_.path, std::ios::binary);
    SampleReader reader(file);
    const Result<std::uint64_t> found = reader.read_header();
    if (!found) refuse(found.error().message);
    if (*found != run) {
      refuse(
          "it was made with another seed, shard, network, node count or share of blitz. If an earlier "
          "version's built-in network made it, name that with --network");
    }
    for (SampleGame game;;) {
      const Result<bool> more = reader.read_game(game);
      if (!more) refuse(more.error().message);
      if (!*more) break;
      if (const std::size_t index = game.number / settings_.shard_count; index < stored_.size())
        stored_[index] = true;
      count(game);
    }
    version_ = reader.version();
    file_.cut_to(reader.offset()).or_throw();
  }

  std::optional<std::uint32_t> claim_game() {
    const std::lock_guard lock(mutex_);
    while (next_ < stored_.size() && stored_[next_]) ++next_;
    if (failure_ || next_ == stored_.size()) return std::nullopt;
    return next_++ * settings_.shard_count + settings_.shard;
  }

  void store(const SampleGame& game) {
    const std::lock_guard lock(mutex_);
    file_.append(encode_game(game, version_)).or_throw();
    count(game);
    on_progress_(progress_);
  }

  void count(const SampleGame& game) {
    ++progress_.games;
    progress_.positions += game.steps.size();
  }

  const SelfPlaySettings& settings_;
  const std::function<void(const SelfPlayProgress&)>& on_progress_;
  AppendFile file_;
  std::mutex mutex_;
  std::uint32_t version_ = kSamplesVersion;
  std::vector<bool> stored_;  // by a game's place within the shard
  std::uint32_t next_ = 0;
  SelfPlayProgress progress_;
  std::optional<Error> failure_;
};

}  // namespace

Result<SelfPlayProgress> run_self_play(const SelfPlaySettings& settings,
                                       const std::function<void(const SelfPlayProgress&)>& on_progress) {
  try {
    Run run(settings, identify_run(settings), on_progress);
    ThreadTeam::create(useful_threads(settings.threads)).or_throw().run([&run](int) { run.work(); });
    return run.result();
  } catch (const std::exception& error) {
    return Error{error.what()};
  }
}

}  // namespace ringside::training
