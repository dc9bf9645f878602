// Sample files as a stream of examples, of which only a small part is ever in memory.
#pragma once

#include <string>
#include <vector>

#include "engine/training/examples.h"

namespace ringside::training {

// Consecutive games of one file: the unit of shuffling, and of holding out.
struct Block {
  std::uint32_t file = 0;
  std::uint32_t games = 0;
  std::uint64_t offset = 0;
};

class Dataset {
 public:
  // Reads every file once, to check it and to find its blocks.
  static Result<Dataset> open(const std::vector<std::string>& paths);

  const std::vector<Block>& training_blocks() const { return training_; }
  // Whole games, so that no held-out position has a neighbour in the training set.
  const std::vector<Block>& held_out_blocks() const { return held_out_; }
  std::uint64_t positions() const { return positions_; }
  // Changes with the games.
  std::uint64_t fingerprint() const { return fingerprint_; }

  Status load(const Block& block, float lookahead, std::vector<Example>& examples) const;

 private:
  Status scan(std::uint32_t file, std::vector<Block>& blocks);

  std::vector<std::string> paths_;
  std::vector<Block> training_;
  std::vector<Block> held_out_;
  std::uint64_t positions_ = 0;
  std::uint64_t fingerprint_ = 0;
};

}  // namespace ringside::training
