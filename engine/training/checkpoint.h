// The state of a training run, saved so that it can go on.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/training/parameters.h"

namespace ringside::training {

// How far which run had come.
struct Bookmark {
  std::uint64_t run = 0;
  std::uint64_t blocks_done = 0;
  std::uint64_t origin = 0;  // a checksum of what the run started from
};

std::string encode_checkpoint(Bookmark bookmark, Parameters& parameters);

// These leave the parameters alone if the checkpoint is damaged or foreign.
Result<Bookmark> decode_checkpoint(std::string_view bytes, Parameters& parameters);
Result<Bookmark> load_checkpoint(const std::string& path, Parameters& parameters);

struct Origin {
  std::uint64_t checksum;
  // An earlier release's weights do not fit the parameters, which have to learn its values instead.
  std::optional<Network> teacher;
};

// From another run's checkpoint, or from a network.
Result<Origin> load_first_weights(const std::string& path, Parameters& parameters);

}  // namespace ringside::training
