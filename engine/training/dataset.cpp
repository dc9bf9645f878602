#include "engine/training/dataset.h"

#include <fmt/format.h>

#include <filesystem>
#include <fstream>

#include "engine/support/random.h"

namespace ringside::training {
namespace {

constexpr std::uint32_t kGamesPerBlock = 32;
constexpr std::size_t kBlocksPerHeldOut = 64;

Error in_file(const std::string& path, const Error& error) {
  return {fmt::format("{}: {}", path, error.message)};
}

}  // namespace

Result<Dataset> Dataset::open(const std::vector<std::string>& paths) {
  Dataset dataset;
  dataset.paths_ = paths;
  for (std::uint32_t file = 0; file < paths.size(); ++file) {
    std::vector<Block> blocks;
    if (const Status scanned = dataset.scan(file, blocks); !scanned)
      return in_file(paths[file], scanned.error());
    // By a block's place in its own file, so that it stays held out whatever other files join it.
    for (std::size_t index = 0; index < blocks.size(); ++index) {
      (index % kBlocksPerHeldOut == 1 ? dataset.held_out_ : dataset.training_).push_back(blocks[index]);
    }
  }
  if (dataset.held_out_.empty()) {
    return Error{
        fmt::format("there are too few games: training needs a file with more than {}", kGamesPerBlock)};
  }
  return dataset;
}

Status Dataset::scan(std::uint32_t file, std::vector<Block>& blocks) {
  std::error_code failure;
  if (!std::filesystem::is_regular_file(paths_[file], failure)) {
    return Error{failure ? failure.message() : "it is not a regular file"};
  }
  std::ifstream input(paths_[file], std::ios::binary);
  if (!input) return Error{"it cannot be read"};
  SampleReader reader(input);
  const Result<std::uint64_t> run = reader.read_header();
  if (!run) return run.error();
  for (SampleGame game;;) {
    const std::uint64_t offset = reader.offset();
    const Result<bool> more = reader.read_game(game);
    if (!more) return more.error();
    if (!*more) return Ok{};
    if (blocks.empty() || blocks.back().games == kGamesPerBlock) blocks.push_back({file, 0, offset});
    ++blocks.back().games;
    positions_ += game.steps.size();
    fingerprint_ = Random::scramble(fingerprint_ + *run + game.number);
  }
}

Status Dataset::load(const Block& block, float lookahead, std::vector<Example>& examples) const {
  const std::string& path = paths_[block.file];
  std::ifstream input(path, std::ios::binary);
  SampleReader reader(input);
  if (!reader.read_header()) return in_file(path, {"it changed during training"});
  reader.seek(block.offset);
  SampleGame game;
  for (std::uint32_t count = 0; count < block.games; ++count) {
    const Result<bool> more = reader.read_game(game);
    if (!more || !*more) return in_file(path, {"it changed during training"});
    if (const Status added = add_examples(game, lookahead, examples); !added)
      return in_file(path, added.error());
  }
  return Ok{};
}

}  // namespace ringside::training
