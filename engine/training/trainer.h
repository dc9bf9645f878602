// Fitting a network to sample files.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "platform/result.h"

namespace ringside::training {

struct TrainingSettings {
  std::vector<std::string> data;
  std::string path;        // of the network; its checkpoint is this with ".checkpoint" added
  std::string start_from;  // a network or a checkpoint; empty for random weights
  int epochs = 4;
  int batch = 2048;
  double rate = 0.002;      // at its peak; it falls to nearly nothing by the end
  double window_rate = 1;   // the share of the rate at which the windows' weights learn
  double lookahead = 0.75;  // see add_examples()
  int threads = 1;
  std::uint64_t seed = 1;
};

// On held-out games, by the network as the engine runs it.
struct HeldOut {
  double loss = 0;
  double policy_loss = 0;  // the cross-entropy of the searches' actions
  double agreement = 0;    // the share of those that are the policy's first choice
};

struct TrainingProgress {
  std::uint64_t done = 0;
  std::uint64_t total = 0;
  std::uint64_t positions = 0;      // in the data
  int epoch = 0;                    // from 1; 0 learns the values of an earlier release's network
  double loss = 0;                  // over the latest examples
  std::optional<HeldOut> held_out;  // at the end of an epoch
};

// Goes on from the checkpoint if there is one, and ends with the network that an unbroken run would have
// made. More epochs than the checkpoint's run had extend it.
Result<HeldOut> train(const TrainingSettings& settings,
                      const std::function<void(const TrainingProgress&)>& on_progress);

}  // namespace ringside::training
