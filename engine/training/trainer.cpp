#include "engine/training/trainer.h"

#include <fmt/format.h>

#include <chrono>
#include <cmath>
#include <filesystem>
#include <numeric>

#include "engine/eval/evaluator.h"
#include "engine/rules/movegen.h"
#include "engine/support/binary_file.h"
#include "engine/support/random.h"
#include "engine/support/thread_team.h"
#include "engine/training/checkpoint.h"
#include "engine/training/dataset.h"
#include "platform/file_lock.h"
#include "platform/files.h"

namespace ringside::training {
namespace {

// About half a million examples, or 200 MiB, are in memory and shuffled together.
constexpr std::size_t kBlocksInMemory = 256;
constexpr std::chrono::seconds kCheckpointInterval{60};
constexpr double kWarmUpShare = 0.03;
constexpr double kFinalRateShare = 0.01;
constexpr std::size_t kExamplesPerLossSample = 16;
constexpr std::size_t kPrefetchDistance = 4;
constexpr std::uint64_t kRandomOrigin = 1;

// Adds one example's policy to the sums.
void judge_policy(Evaluator& evaluator, const Example& example, HeldOut& sums) {
  const Policy policy = evaluator.policy(example.position);
  const int of_best = policy.logit_of(example.best);
  double odds_against = 0;
  bool is_first = true;
  for (const Action action : legal_actions(example.position)) {
    const int lead = policy.logit_of(action) - of_best;
    odds_against += std::exp(static_cast<double>(lead) / Policy::kPerE);
    is_first = is_first && lead <= 0;
  }
  sums.policy_loss += std::log(odds_against);
  sums.agreement += is_first ? 1 : 0;
}

class Trainer {
 public:
  explicit Trainer(const TrainingSettings& settings)
      : settings_(settings),
        dataset_(Dataset::open(settings.data).or_throw()),
        threads_(ThreadTeam::create(useful_threads(settings.threads)).or_throw()),
        parameters_(settings.seed),
        gradients_(threads_.size()),
        checkpoint_path_(settings.path + ".checkpoint"),
        origin_(settings.start_from.empty()
                    ? Origin{kRandomOrigin}
                    : load_first_weights(settings.start_from, parameters_).or_throw()),
        teaching_blocks_(origin_.teacher ? dataset_.training_blocks().size() : 0),
        total_blocks_(teaching_blocks_ + dataset_.training_blocks().size() * settings.epochs) {
    bookmark_.run = identify_run(settings.epochs);
    bookmark_.origin = origin_.checksum;
    Result<FileLock> lock = FileLock::take(settings.path + ".lock");
    if (!lock)
      throw std::runtime_error(fmt::format("cannot write {}: {}", settings.path, lock.error().message));
    lock_.emplace(std::move(*lock));
    if (std::filesystem::exists(checkpoint_path_)) resume();
    // A path that cannot be written is found out before the work, not after it.
    save_checkpoint();
  }

  HeldOut run(const std::function<void(const TrainingProgress&)>& on_progress) {
    const std::size_t per_epoch = dataset_.training_blocks().size();
    TrainingProgress progress{
        .done = bookmark_.blocks_done, .total = total_blocks_, .positions = dataset_.positions()};
    on_progress(progress);
    while (bookmark_.blocks_done < total_blocks_) {
      const std::size_t epoch = bookmark_.blocks_done / per_epoch;
      std::vector<Block> blocks = dataset_.training_blocks();
      Random(bookmark_.run + epoch).shuffle(blocks);
      for (std::size_t first = bookmark_.blocks_done % per_epoch; first < per_epoch;
           first += kBlocksInMemory) {
        progress.loss =
            learn_from(std::span(blocks).subspan(first, std::min(kBlocksInMemory, per_epoch - first)));
        progress.done = bookmark_.blocks_done;
        progress.epoch = static_cast<int>(epoch) + (origin_.teacher ? 0 : 1);
        progress.held_out = progress.done % per_epoch == 0 ? std::optional(held_out()) : std::nullopt;
        if (progress.held_out || Clock::now() - last_checkpoint_ > kCheckpointInterval) save_checkpoint();
        on_progress(progress);
      }
    }
    replace_file(settings_.path, network().to_bytes()).or_throw();
    return progress.held_out ? *progress.held_out : held_out();
  }

 private:
  using Clock = std::chrono::steady_clock;

  std::uint64_t identify_run(int epochs) const {
    return checksum(fmt::format("{} {} {} {} {} {} {} {}", dataset_.fingerprint(), epochs, settings_.batch,
                                settings_.rate, settings_.lookahead, settings_.seed, settings_.window_rate,
                                teaching_blocks_));
  }

  Network network() {
    Network network = Network::blank().or_throw();
    quantise(parameters_.model(), network.weights());
    return network;
  }

  void resume() {
    const auto refuse = [this](std::string_view difference) {
      throw std::runtime_error(fmt::format("{} is from a run with {}; remove it, or choose another --out",
                                           checkpoint_path_, difference));
    };
    const Bookmark found = load_checkpoint(checkpoint_path_, parameters_).or_throw();
    int epochs = settings_.epochs;
    while (epochs > 0 && identify_run(epochs) != found.run) --epochs;
    if (epochs == 0) refuse("other data or settings, or with more epochs");
    if (!settings_.start_from.empty() && found.origin != bookmark_.origin) refuse("another --from");
    bookmark_.origin = found.origin;
    bookmark_.blocks_done = found.blocks_done;
  }

  void save_checkpoint() {
    replace_file(checkpoint_path_, encode_checkpoint(bookmark_, parameters_)).or_throw();
    last_checkpoint_ = Clock::now();
  }

  void load(std::span<const Block> blocks) {
    examples_.clear();
    for (const Block& block : blocks)
      dataset_.load(block, static_cast<float>(settings_.lookahead), examples_).or_throw();
  }

  void take_targets_from(const Network& teacher) {
    Evaluator evaluator(teacher);
    for (Example& example : examples_) {
      if (example.target) example.target = expected_result(evaluator.evaluate(example.position));
    }
  }

  // `progress` runs from 0 to 1.
  float rate_at(double progress) const {
    return static_cast<float>(settings_.rate *
                              std::min(progress / kWarmUpShare, std::lerp(1.0, kFinalRateShare, progress)));
  }

  // Returns the mean loss.
  double learn_from(std::span<const Block> blocks) {
    load(blocks);
    if (bookmark_.blocks_done < teaching_blocks_) take_targets_from(*origin_.teacher);
    std::vector<std::uint32_t> order(examples_.size());
    std::iota(order.begin(), order.end(), 0);
    Random(bookmark_.run ^ bookmark_.blocks_done).shuffle(order);
    const std::size_t batches = std::max<std::size_t>(1, order.size() / settings_.batch);
    double loss = 0;
    for (std::size_t batch = 0; batch < batches && !order.empty(); ++batch) {
      const std::span<const std::uint32_t> chosen = part_of(order, batch, batches);
      loss += add_gradients(chosen);
      const double blocks_done =
          static_cast<double>(bookmark_.blocks_done) +
          static_cast<double>(blocks.size() * (batch + 1)) / static_cast<double>(batches);
      parameters_.step(*gradients_.front(), rate_at(blocks_done / static_cast<double>(total_blocks_)),
                       chosen.size(), static_cast<float>(settings_.window_rate));
    }
    bookmark_.blocks_done += blocks.size();
    return loss / static_cast<double>(batches);
  }

  static std::span<const std::uint32_t> part_of(std::span<const std::uint32_t> all, std::size_t part,
                                                std::size_t parts) {
    const std::size_t first = all.size() * part / parts;
    return all.subspan(first, all.size() * (part + 1) / parts - first);
  }

  // Returns the mean loss of a sample of the batch.
  double add_gradients(std::span<const std::uint32_t> batch) {
    double loss = 0;
    double sampled = 0;
    threads_.run([&](int member) {
      const std::span<const std::uint32_t> share = part_of(batch, member, gradients_.size());
      for (std::size_t index = 0; index < share.size(); ++index) {
        const std::string_view ahead =
            bytes_of(examples_[share[std::min(index + kPrefetchDistance, share.size() - 1)]]);
        for (std::size_t offset = 0; offset < ahead.size(); offset += 64) __builtin_prefetch(&ahead[offset]);
        const Example& example = examples_[share[index]];
        const Prediction prediction = add_gradient(parameters_.model(), example, *gradients_[member]);
        if (member != 0 || index % kExamplesPerLossSample != 0 || !example.target) continue;
        loss += loss_of(prediction.logit, *example.target);
        ++sampled;
      }
    });
    const std::span<Row> total = rows_of(*gradients_.front());
    for (const Large<Model>& gradient : std::span(gradients_).subspan(1)) {
      for (std::size_t row = 0; row < total.size(); ++row)
        total[row] += std::exchange(rows_of(*gradient)[row], Row::all(0));
    }
    return loss / std::max(sampled, 1.0);
  }

  HeldOut held_out() {
    const Network quantised = network();
    Evaluator evaluator(quantised);
    HeldOut sums;
    double valued = 0;
    double searched = 0;
    for (const Block& block : dataset_.held_out_blocks()) {
      load({&block, 1});
      for (const Example& example : examples_) {
        if (example.target) {
          const float logit = static_cast<float>(evaluator.evaluate(example.position)) / kValuePerLogit;
          sums.loss += loss_of(logit, *example.target);
          ++valued;
        }
        if (!example.best) continue;
        judge_policy(evaluator, example, sums);
        ++searched;
      }
    }
    searched = std::max(searched, 1.0);
    return {sums.loss / valued, sums.policy_loss / searched, sums.agreement / searched};
  }

  const TrainingSettings& settings_;
  Dataset dataset_;
  ThreadTeam threads_;
  Parameters parameters_;
  std::vector<Large<Model>> gradients_;  // one for each thread
  std::vector<Example> examples_;
  std::string checkpoint_path_;
  Origin origin_;
  std::uint64_t teaching_blocks_;  // those of an epoch before the first, which learns the teacher's values
  std::uint64_t total_blocks_;
  std::optional<FileLock> lock_;
  Bookmark bookmark_;
  Clock::time_point last_checkpoint_;
};

}  // namespace

Result<HeldOut> train(const TrainingSettings& settings,
                      const std::function<void(const TrainingProgress&)>& on_progress) {
  try {
    return Trainer(settings).run(on_progress);
  } catch (const std::exception& error) {
    return Error{error.what()};
  }
}

}  // namespace ringside::training
