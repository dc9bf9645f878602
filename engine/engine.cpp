#include "engine/engine.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "engine/level.h"
#include "engine/mate.h"
#include "engine/rules/legality.h"
#include "engine/rules/movegen.h"
#include "engine/search/alphabeta/alphabeta.h"
#include "engine/search/mcts/mcts.h"
#include "engine/search/symmetric.h"
#include "engine/support/random.h"
#include "platform/host.h"
#include "platform/text.h"

namespace ringside {
namespace {

// Moves a new resource into place, or leaves the old one there.
template <typename Resource, typename Holder>
Status adopt(Result<Resource> fresh, Holder& holder) {
  if (!fresh) return fresh.error();
  holder = std::move(*fresh);
  return Ok{};
}

Result<LargeBuffer> allocate_hash(const Options& options) {
  const auto mebibytes = static_cast<std::size_t>(options.hash_mebibytes);
  if (mebibytes > SIZE_MAX >> 20) return Error{"a 32-bit program cannot have so large a Hash"};
  return LargeBuffer::allocate(mebibytes << 20);
}

Result<Network> load_network(const Options& options) {
  return options.eval_file.empty() ? Network::embedded() : Network::from_file(options.eval_file);
}

bool is_weakened(const Options& options) { return options.level < kMaxLevel; }

// A fresh one is drawn for each search that needs it, since forked processes would share a stored generator.
std::uint64_t seed_for(const Options& options) {
  const bool has_chance = is_weakened(options) || options.search == SearchKind::kUct;
  return options.seed == 0 && has_chance ? fresh_seed() : options.seed;
}

Result<std::vector<Action>> choices_for(const Position& position, const Limits& limits) {
  for (const Action action : limits.search_moves) {
    if (const Status legal = check_legal(position, action); !legal) return legal.error();
  }
  const ActionList legal = legal_actions(position);
  std::vector<Action> choices(legal.begin(), legal.end());
  if (limits.search_moves.empty()) return choices;
  std::erase_if(choices, [&](Action action) { return std::ranges::count(limits.search_moves, action) == 0; });
  return choices;
}

}  // namespace

std::string_view version() { return RINGSIDE_VERSION; }

class Engine::State {
 public:
  // Takes what a changed option needs before anything is given up.
  Status acquire_for(const Options& wanted, std::string_view name) {
    Status acquired = Ok{};
    if (wanted.hash_mebibytes != options.hash_mebibytes) {
      acquired = adopt(allocate_hash(wanted), hash_);
    } else if (wanted.threads != options.threads) {
      acquired = adopt(ThreadTeam::create(wanted.threads), threads_);
    } else if (equals_ignoring_case(name, "EvalFile")) {
      acquired = adopt(load_network(wanted), network_);
    } else if (wanted.search == options.search && is_weakened(wanted) == is_weakened(options)) {
      return Ok{};
    }
    if (acquired) searcher.reset();
    return acquired;
  }

  Status prepare() {
    if (searcher) return Ok{};
    if (Status loaded = network_ ? Ok{} : adopt(load_network(options), network_); !loaded) return loaded;
    if (Status allocated = hash_ ? Ok{} : adopt(allocate_hash(options), hash_); !allocated) return allocated;
    try {
      searcher = sparing_symmetric_actions(make_searcher());
    } catch (const std::bad_alloc&) {
      return Error{"there is not enough memory for the search's threads"};
    }
    return Ok{};
  }

  // Everything that can refuse a search comes before its clock starts.
  Result<SearchTask> begin(const Limits& limits, ReportCallback on_progress) {
    Result<std::vector<Action>> choices = choices_for(position, limits);
    if (!choices) return choices.error();
    if (const Status prepared = prepare(); !prepared) return prepared.error();
    SearchTask task{.position = position,
                    .choices = std::move(*choices),
                    .limits = limits,
                    .line_count = options.multi_pv,
                    .seed = seed_for(options) ^ position.key(),
                    .tuning = options.tuning,
                    .on_progress = std::move(on_progress)};
    if (is_weakened(options) && !limits.mate) limit_to_level(task.limits, options.level);
    task.limits.infinite = limits.is_endless(position.actor());
    control.begin(position, task.limits, options.move_overhead);
    searching = true;
    return task;
  }

  SearchReport run(const SearchTask& task) {
    SearchReport report;
    if (!task.position.is_over()) {
      report = task.limits.mate       ? search_for_proof(*searcher, task, control, options.hash_mebibytes)
               : is_weakened(options) ? search_at_level(*searcher, task, control, options.level)
                                      : searcher->search(task, control);

      // A held search has nothing more to do, so whoever is watching gets its result now.
      if (control.is_held() && task.on_progress) task.on_progress(report);
    }
    if constexpr (kHasThreads) control.wait_for_release();
    searching = false;
    return report;
  }

  // A lone thread cannot sleep until a held answer is released, so it puts the answer by.
  void give_answer(std::function<void()> answer) {
    if (kHasThreads || !control.is_held()) return answer();
    held_answer_ = std::move(answer);
    searching = true;
  }

  void give_released_answer() {
    if (kHasThreads || !held_answer_ || control.is_held()) return;
    searching = false;
    std::exchange(held_answer_, nullptr)();
  }

  Options options;
  Position position;
  SearchControl control;
  std::atomic<bool> searching = false;
  std::unique_ptr<Searcher> searcher;
  std::optional<WaitingThread> search_thread;

 private:
  std::unique_ptr<Searcher> make_searcher() {
    // A level is one thread of alpha-beta, so that it is equally strong everywhere.
    if (is_weakened(options)) return make_alpha_beta({hash_->bytes(), lone_thread_, *network_});
    const SearchResources resources{hash_->bytes(), threads_, *network_};
    if (options.search == SearchKind::kAlphaBeta) return make_alpha_beta(resources);
    return options.search == SearchKind::kMcts ? make_puct(resources) : make_uct(resources);
  }

  std::function<void()> held_answer_;
  std::optional<LargeBuffer> hash_;
  std::optional<Network> network_;
  ThreadTeam threads_;
  ThreadTeam lone_thread_;
};

Engine::Engine() : state_(std::make_unique<State>()) {}

Engine::~Engine() {
  stop();
  finish();
}

const Options& Engine::options() const { return state_->options; }

Status Engine::set_option(std::string_view name, std::string_view value) {
  const Result<Options> wanted = with_option(state_->options, name, value);
  if (!wanted) return wanted.error();
  finish();
  if (Status acquired = state_->acquire_for(*wanted, name); !acquired) return acquired;
  state_->options = *wanted;
  if (equals_ignoring_case(name, "Variant")) state_->position = Position(Rules{wanted->variant});
  return Ok{};
}

Status Engine::prepare() { return state_->prepare(); }

void Engine::new_game() {
  finish();
  if (state_->searcher) state_->searcher->forget();
}

const Position& Engine::position() const { return state_->position; }

void Engine::set_position(const Position& position) {
  finish();
  state_->position = position;
}

Status Engine::go(const Limits& limits, ReportCallback on_progress, ReportCallback on_done) {
  finish();
  try {
    if (!state_->search_thread) state_->search_thread.emplace();
  } catch (const std::system_error& error) {
    return Error{std::string("cannot start the search's thread: ") + error.what()};
  }
  Result<SearchTask> task = state_->begin(limits, std::move(on_progress));
  if (!task) return task.error();
  state_->search_thread->start([this, task = std::move(*task), on_done = std::move(on_done)] {
    state_->give_answer([on_done, report = state_->run(task)] {
      if (on_done) on_done(report);
    });
  });
  return Ok{};
}

Result<SearchReport> Engine::search(const Limits& limits, ReportCallback on_progress,
                                    std::function<bool()> should_stop) {
  finish();
  const Result<SearchTask> task = state_->begin(limits, std::move(on_progress));
  if (!task) return task.error();
  state_->control.poll_with(std::move(should_stop));
  return state_->run(*task);
}

void Engine::stop() {
  state_->control.stop();
  state_->give_released_answer();
}

void Engine::ponder_hit() {
  state_->control.ponder_hit();
  state_->give_released_answer();
}

void Engine::finish() {
  if (awaits_stop()) stop();
  if (state_->search_thread) state_->search_thread->wait();
}

bool Engine::awaits_stop() const { return state_->control.is_held(); }

bool Engine::is_searching() const { return state_->searching; }

}  // namespace ringside
