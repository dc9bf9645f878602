#include "engine/eval/evaluator.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <limits>
#include <thread>

#include "bindings/cpp/inner.h"
#include "engine/engine.h"
#include "engine/rules/movegen.h"
#include "engine/search/scoring.h"

namespace ringside::api {

// What one thread needs.
class Assessor {
 public:
  Assessor(const Network& network, std::string network_file)
      : evaluator_(network), network_file_(std::move(network_file)) {}

  double assess(const ringside::Position& position, std::uint64_t nodes, const StopCheck& should_stop) {
    if (nodes == 0 || position.is_over()) {
      return scored_line(position, static_value(position, -kProven, kProven), 0).score.expected_result();
    }
    if (!engine_) engine_ = make_engine();
    engine_->new_game();
    engine_->set_position(position);
    return checked(engine_->search({.nodes = nodes}, {}, should_stop)).lines.front().score.expected_result();
  }

 private:
  // The network does not know positions with a removal due, so those are played out by alpha-beta.
  Value static_value(const ringside::Position& position, Value alpha, Value beta) {
    if (position.is_over()) return final_value(position, 1);
    if (!position.removal_due()) return evaluator_.evaluate(position);
    Value best = -kInfinite;
    for (const Action action : legal_actions(position)) {
      const ringside::Position next = position.after(action);
      best = std::max(best, next.actor() == position.actor() ? static_value(next, alpha, beta)
                                                             : -static_value(next, -beta, -alpha));
      if (best >= beta) break;
      alpha = std::max(alpha, best);
    }
    return best;
  }

  std::unique_ptr<ringside::Engine> make_engine() const {
    auto engine = std::make_unique<ringside::Engine>();
    checked(engine->set_option("Hash", "16"));
    checked(engine->set_option("EvalFile", network_file_));
    return engine;
  }

  ringside::Evaluator evaluator_;
  std::string network_file_;
  std::unique_ptr<ringside::Engine> engine_;
};

namespace {

// Static values are so cheap that they are shared out in runs, and a thread is worth starting only for many.
constexpr std::size_t kStaticRun = 64;
constexpr std::size_t kStaticValuesPerThread = 1024;
constexpr std::chrono::milliseconds kStopCheckInterval{5};

// One call's work, which its threads share.
class Batch {
 public:
  Batch(const std::vector<Position>& positions, std::uint64_t nodes)
      : positions_(positions),
        nodes_(nodes),
        results_(positions.size(), std::numeric_limits<double>::quiet_NaN()) {}

  std::size_t useful_threads() const {
    return std::max<std::size_t>(1, positions_.size() / (nodes_ == 0 ? kStaticValuesPerThread : 1));
  }

  void work(Assessor& assessor, const StopCheck& should_stop) {
    const std::size_t run = nodes_ == 0 ? kStaticRun : 1;
    while (!should_stop()) {
      const std::size_t first = next_.fetch_add(run);
      if (first >= positions_.size()) return;
      for (std::size_t index = first; index < std::min(first + run, positions_.size()); ++index) {
        const double result = assessor.assess(inner(positions_[index]), nodes_, should_stop);
        if (!stopped) results_[index] = result;
      }
    }
  }

  std::vector<double> take_results() { return std::move(results_); }

  std::atomic<bool> stopped = false;

 private:
  const std::vector<Position>& positions_;
  std::uint64_t nodes_;
  std::vector<double> results_;
  std::atomic<std::size_t> next_ = 0;
};

}  // namespace

struct Evaluator::State {
  std::string network_file;
  Network network;
  std::vector<std::unique_ptr<Assessor>> assessors;
};

Evaluator::Evaluator(const std::string& network_file)
    : state_(std::make_unique<State>(
          State{network_file,
                checked(network_file.empty() ? Network::embedded() : Network::from_file(network_file))})) {}

Evaluator::~Evaluator() = default;

std::vector<double> Evaluator::evaluate(const std::vector<Position>& positions, std::uint64_t nodes,
                                        int threads, const StopCheck& should_stop) {
  if (threads < 1) throw Error("threads must be at least 1");
  Batch batch(positions, nodes);
  std::size_t team_size = std::min<std::size_t>(threads, batch.useful_threads());
  if (team_size > 1) team_size = std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, team_size);
  auto& assessors = state_->assessors;
  while (assessors.size() < team_size) {
    assessors.push_back(std::make_unique<Assessor>(state_->network, state_->network_file));
  }

  // It is asked inside searches, through which no exception may pass.
  std::exception_ptr failure;
  const StopCheck ask_caller = [&] {
    try {
      if (!batch.stopped && should_stop && should_stop()) batch.stopped = true;
    } catch (...) {
      failure = std::current_exception();
      batch.stopped = true;
    }
    return batch.stopped.load();
  };
  const auto help = [&](Assessor* assessor) { batch.work(*assessor, [&] { return batch.stopped.load(); }); };

  std::vector<std::future<void>> helpers;
  try {
    for (std::size_t member = 1; member < team_size; ++member) {
      helpers.push_back(std::async(std::launch::async, help, assessors[member].get()));
    }
    batch.work(*assessors.front(), ask_caller);
    for (std::future<void>& helper : helpers) {
      while (helper.wait_for(kStopCheckInterval) == std::future_status::timeout) ask_caller();
      helper.get();
    }
  } catch (...) {
    // The helpers' futures wait for them on the way out.
    batch.stopped = true;
    throw;
  }
  if (failure) std::rethrow_exception(failure);
  return batch.take_results();
}

}  // namespace ringside::api
