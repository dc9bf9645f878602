#include "engine/training/trainer.h"

#include <fmt/core.h>

#include <chrono>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <numeric>

#include "engine/support/binary_file.h"
#include "engine/support/random.h"
#include "engine/support/thread_team.h"
#include "engine/training/checkpoint.h"
#include "engine/training/dataset.h"
#include "platform/files.h"

namespace ringside::training {
namespace {

// About half a million examples, or 140 MiB, are in memory and shuffled together.
constexpr std::size_t kBlocksInMemory = 256;
constexpr std::chrono::seconds kCheckpointInterval{60};
constexpr double kWarmUpShare = 0.03;
constexpr double kFinalRateShare = 0.01;
constexpr std::size_t kExamplesPerLossSample = 16;
constexpr std::size_t kPrefetchDistance = 4;

// A model's worth of rows. They are read in no order, so huge pages matter.
class Rows {
 public:
  Rows() : memory_(LargeBuffer::allocate(kModelRows * sizeof(Row)).or_throw()) {}
  operator std::span<Row>() const { return {reinterpret_cast<Row*>(memory_.bytes().data()), kModelRows}; }
  operator std::span<const Row>() const { return std::span<Row>(*this); }

 private:
  LargeBuffer memory_;
};

// Hours of self-play must not be lost to a slip in the arguments.
void refuse_to_replace_samples(const std::string& path) {
  if (!std::filesystem::is_regular_file(path)) return;
  std::ifstream file(path, std::ios::binary);
  if (SampleReader(file).read_header())
    throw std::runtime_error(path + " holds samples; choose another name for the network");
}

class Trainer {
 public:
  explicit Trainer(const TrainingSettings& settings)
      : settings_(settings),
        dataset_(Dataset::open(settings.data).or_throw()),
        threads_(ThreadTeam::create(settings.threads).or_throw()),
        parameters_(settings.seed),
        gradients_(settings.threads),
        checkpoint_path_(settings.path + ".checkpoint"),
        total_blocks_(dataset_.training_blocks().size() * settings.epochs) {
    bookmark_.run = checksum(fmt::format("{} {} {} {} {} {}", dataset_.fingerprint(), settings.epochs,
                                         settings.batch, settings.rate, settings.lookahead, settings.seed));
    if (std::filesystem::exists(checkpoint_path_)) {
      resume();
    } else if (!settings.start_from.empty()) {
      load_first_weights(settings.start_from, parameters_).or_throw();
    }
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

  void resume() {
    const Bookmark found = load_checkpoint(checkpoint_path_, parameters_).or_throw();
    if (found.run != bookmark_.run) {
      throw std::runtime_error(
          checkpoint_path_ +
          " is from a run with other data or settings; remove it, or choose another --out");
    }
    bookmark_ = found;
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
      parameters_.step(rate_at(blocks_done / static_cast<double>(total_blocks_)), chosen.size());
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
  Bookmark bookmark_;
  Clock::time_point last_checkpoint_;
};

}  // namespace

Result<double> train(const TrainingSettings& settings,
                     const std::function<void(const TrainingProgress&)>& on_progress) {
  try {
    refuse_to_replace_samples(settings.path);
    return Trainer(settings).run(on_progress);
  } catch (const std::exception& error) {
    return Error{error.what()};
  }
}

}  // namespace ringside::training
