#include "engine/training/checkpoint.h"

#include <fmt/core.h>

#include <cstring>

#include "engine/support/binary_file.h"

namespace ringside::training {
namespace {

// Then a checksum of the rest: the bookmark, and the parameters' state.
constexpr Preamble kCheckpointPreamble("RINGCKP\n", 1, kWidth);
constexpr std::size_t kLargestCheckpoint = std::size_t{64} << 20;

}  // namespace

std::string encode_checkpoint(Bookmark bookmark, Parameters& parameters) {
  const std::string content = std::string(bytes_of(bookmark)).append(bytes_of_all(parameters.state()));
  return kCheckpointPreamble.write(checksum(content)) + content;
}

Result<Bookmark> decode_checkpoint(std::string_view bytes, Parameters& parameters) {
  const Result<std::uint64_t> expected_checksum = kCheckpointPreamble.read(bytes, "checkpoint");
  if (!expected_checksum) return expected_checksum.error();
  Bookmark bookmark;
  if (bytes.size() != sizeof bookmark + parameters.state().size_bytes() ||
      checksum(bytes) != *expected_checksum) {
    return Error{"it is damaged"};
  }
  std::memcpy(&bookmark, bytes.data(), sizeof bookmark);
  std::memcpy(parameters.state().data(), bytes.data() + sizeof bookmark, parameters.state().size_bytes());
  return bookmark;
}

Result<Bookmark> load_checkpoint(const std::string& path, Parameters& parameters) {
  const Result<std::string> bytes = read_whole_file(path, kLargestCheckpoint);
  Result<Bookmark> bookmark = bytes ? decode_checkpoint(*bytes, parameters) : bytes.error();
  if (bookmark) return bookmark;
  return Error{fmt::format("cannot load the checkpoint {}: {}", path, bookmark.error().message)};
}

Status load_first_weights(const std::string& path, Parameters& parameters) {
  const auto refuse = [&path](const Error& cause) {
    return Error{fmt::format("cannot start from {}: {}", path, cause.message)};
  };
  const Result<std::string> bytes = read_whole_file(path, kLargestCheckpoint);
  if (!bytes) return refuse(bytes.error());
  if (bytes->starts_with(bytes_of(kCheckpointPreamble.magic))) {
    const Result<Bookmark> bookmark = decode_checkpoint(*bytes, parameters);
    if (!bookmark) return refuse(bookmark.error());
    return Ok{};
  }
  const Result<Network> network = Network::from_bytes(*bytes);
  if (!network) return refuse(network.error());
  std::vector<Row> model(kModelRows);
  dequantise(network->weights(), model);
  parameters.fit_to(model);
  return Ok{};
}

}  // namespace ringside::training
