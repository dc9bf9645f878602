#include "engine/training/trainer.h"

#include <fmt/format.h>

#include <chrono>
#include <cmath>
#include <filesystem>
#include <numeric>

#include "engine/support/binary_file.h"
#include "engine/support/random.h"
#include "engine/support/thread_team.h"
#include "engine/training/checkpoint.h"
#include "engine/training/dataset.h"
#include "engine/training/threads.h"
#include "platform/file_lock.h"
#include "platform/files.h"

namespace ringside::training {
namespace {

// About half a million examples, or 220 MiB, are in memory and shuffled together.
constexpr std::size_t kBlocksInMemory = 256;
constexpr std::chrono::seconds kCheckpointInterval{60};
constexpr double kWarmUpShare = 0.03;
constexpr double kFinalRateShare = 0.01;
constexpr std::size_t kExamplesPerLossSample = 16;
constexpr std::size_t kPrefetchDistance = 4;
constexpr std::uint64_t kRandomOrigin = 1;

// A model's worth of rows. They are read in no order, so huge pages matter.
class Rows {
 public:
  Rows() : memory_(LargeBuffer::allocate(kModelRows * sizeof(Row)).or_throw()) {}
  operator std::span<Row>() const { return {reinterpret_cast<Row*>(memory_.bytes().data()), kModelRows}; }
  operator std::span<const Row>() const { return std::span<Row>(*this); }

 private:
  LargeBuffer memory_;
};

class Trainer {
 public:
  explicit Trainer(const TrainingSettings& settings)
      : settings_(settings),
        dataset_(Dataset::open(settings.data).or_throw()),
        threads_(ThreadTeam::create(useful_threads(settings.threads)).or_throw()),
        parameters_(settings.seed),
        gradients_(threads_.size()),
        checkpoint_path_(settings.path + ".checkpoint"),
        total_blocks_(dataset_.training_blocks().size() * settings.epochs) {
    bookmark_.run = identify_run(settings.epochs);
    bookmark_.origin = settings.start_from.empty()
                           ? kRandomOrigin
                           : load_first_weights(settings.start_from, parameters_).or_throw();
    Result<FileLock> lock = FileLock::take(settings.path + ".lock");
    if (!lock)
      throw std::runtime_error(fmt::format("cannot write {}: {}", settings.path, lock.error().message));
    lock_.emplace(std::move(*lock));
    if (std::filesystem::exists(checkpoint_path_)) resume();
    parameters_.compose(model_);
    // A path that cannot be written is found out before the work, not after it.
    save_checkpoint();
  }

  double run(const std::function<void(const TrainingProgress&)>& on_progress) {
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
        progress.epoch = static_cast<int>(epoch) + 1;
        progress.held_out_loss =
            progress.done % per_epoch == 0 ? std::optional(held_out_loss()) : std::nullopt;
        if (progress.held_out_loss || Clock::now() - last_checkpoint_ > kCheckpointInterval)
          save_checkpoint();
        on_progress(progress);
      }
    }
    Network network = Network::blank().or_throw();
    quantise(model_, network.weights());
    replace_file(settings_.path, network.to_bytes()).or_throw();
    return progress.held_out_loss ? *progress.held_out_loss : held_out_loss();
  }

 private:
  using Clock = std::chrono::steady_clock;

  std::uint64_t identify_run(int epochs) const {
    std::string settings = fmt::format("{} {} {} {} {} {}", dataset_.fingerprint(), epochs, settings_.batch,
                                       settings_.rate, settings_.lookahead, settings_.seed);
    if (settings_.window_rate != 1) settings += fmt::format(" {}", settings_.window_rate);
    return checksum(settings);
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
    if (!settings_.start_from.empty() && found.origin != 0 && found.origin != bookmark_.origin)
      refuse("another --from");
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

  // `progress` runs from 0 to 1.
  float rate_at(double progress) const {
    return static_cast<float>(settings_.rate *
                              std::min(progress / kWarmUpShare, std::lerp(1.0, kFinalRateShare, progress)));
  }

  // Returns the mean loss.
  double learn_from(std::span<const Block> blocks) {
    load(blocks);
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
      parameters_.step(rate_at(blocks_done / static_cast<double>(total_blocks_)), chosen.size(),
                       static_cast<float>(settings_.window_rate));
      parameters_.compose(model_);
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
        const float logit = add_gradient(model_, example, gradients_[member]);
        if (member != 0 || index % kExamplesPerLossSample != 0) continue;
        loss += loss_of(logit, example.target);
        ++sampled;
      }
    });
    for (const Rows& gradient : gradients_) parameters_.collect(gradient);
    return loss / std::max(sampled, 1.0);
  }

  double held_out_loss() {
    double loss = 0;
    double count = 0;
    for (const Block& block : dataset_.held_out_blocks()) {
      load({&block, 1});
      for (const Example& example : examples_) loss += loss_of(predict(model_, example), example.target);
      count += static_cast<double>(examples_.size());
    }
    return loss / count;
  }

  const TrainingSettings& settings_;
  Dataset dataset_;
  ThreadTeam threads_;
  Parameters parameters_;
  Rows model_;
  std::vector<Rows> gradients_;  // one for each thread
  std::vector<Example> examples_;
  std::string checkpoint_path_;
  std::uint64_t total_blocks_;
  std::optional<FileLock> lock_;
  Bookmark bookmark_;
  Clock::time_point last_checkpoint_;
};

}  // namespace

Result<double> train(const TrainingSettings& settings,
                     const std::function<void(const TrainingProgress&)>& on_progress) {
  try {
    return Trainer(settings).run(on_progress);
  } catch (const std::exception& error) {
    return Error{error.what()};
  }
}

}  // namespace ringside::training
