#include <fmt/format.h>

#include <cstdio>
#include <optional>

#include "cli/flags.h"
#include "cli/output_guard.h"
#include "cli/progress_bar.h"
#include "engine/training/trainer.h"

namespace ringside::cli {

int run_train(const Arguments& arguments) {
  training::TrainingSettings settings;
  Flags flags(
      "train SAMPLES... --out FILE [options]",
      "Fits a network to files from 'ringside selfplay'. Progress is kept in FILE.checkpoint, from which\n"
      "the same command resumes. A larger --epochs goes on from there.");
  flags.operands(settings.data);
  flags.text("out FILE", settings.path, "the network to write").required();
  flags.text("from FILE", settings.start_from, "start from a network or a checkpoint");
  flags.integer("epochs N", settings.epochs, 1, 10'000, "passes over the data");
  flags.integer("batch N", settings.batch, 1, 1'000'000, "positions for each step");
  flags.real("rate X", settings.rate, 0, 0.1, "the peak learning rate");
  flags.real("window-rate X", settings.window_rate, 0, 1, "the share of the rate for the windows' weights");
  flags.real("lookahead X", settings.lookahead, 0, 1,
             "0 learns the search's values, and 1 the games' results");
  flags.integer("threads N", settings.threads, 1, 256, "threads");
  flags.integer("seed N", settings.seed, 0, INT64_MAX, "for the first weights and the order of the data");
  OutputGuard guard;
  guard.add_flag(flags);
  if (!flags.parse(arguments)) return kExitDone;
  if (settings.data.empty()) throw UsageError("name at least one file of samples");
  std::vector<std::string> inputs = settings.data;
  inputs.push_back(settings.start_from);
  guard.check({{"--out", settings.path, FileKind::kNetwork},
               {"--out", settings.path + ".checkpoint", FileKind::kCheckpoint}},
              inputs);

  std::optional<ProgressBar> bar;
  const auto show = [&bar](const training::TrainingProgress& progress) {
    if (!bar) {
      fmt::print("{} positions\n", progress.positions);
      bar.emplace("training", progress.total, progress.done);
    }
    if (progress.held_out) {
      bar->clear();
      fmt::print("epoch {}: loss {:.5f}, held out {:.5f}\n", progress.epoch, progress.loss,
                 progress.held_out->loss);
      std::fflush(stdout);
    }
    bar->update(progress.done, fmt::format("loss {:.5f}", progress.loss));
  };
  const training::HeldOut held_out = training::train(settings, show).or_throw();
  bar.reset();
  if (held_out.policy_loss > 0) {
    fmt::print("held-out policy: loss {:.4f}, and its first choice is the search's in {:.1f}%\n",
               held_out.policy_loss, 100 * held_out.agreement);
  }
  fmt::print("held-out loss {:.5f}\n", held_out.loss);
  return kExitDone;
}

}  // namespace ringside::cli
