#include "engine/training/checkpoint.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstring>

#include "engine/support/binary_file.h"

namespace ringside::training {
namespace {

// Then a checksum of the rest: the bookmark, and the parameters' state. Version 1 lacks the bookmark's
// origin.
constexpr Preamble kPreamble("RINGCKP\n", 3, kWidth);
constexpr std::array kArchitectureOfVersion = {Architecture::kWindowsAlone, Architecture::kCrossings,
                                               Architecture::kRisk};
constexpr std::size_t kLargestCheckpoint = std::size_t{64} << 20;

}  // namespace

std::string encode_checkpoint(Bookmark bookmark, Parameters& parameters) {
  const std::string content = std::string(bytes_of(bookmark)).append(bytes_of_all(parameters.state()));
  return kPreamble.write(checksum(content)) + content;
}

Result<Bookmark> decode_checkpoint(std::string_view bytes, Parameters& parameters) {
  const Result<Preamble::Found> found = kPreamble.read(bytes, "checkpoint");
  if (!found) return found.error();
  const bool is_first = found->version == 1;
  const std::size_t bookmark_size = is_first ? offsetof(Bookmark, origin) : sizeof(Bookmark);
  const std::size_t table_size =
      sizeof(Row) * parameters.size_in(kArchitectureOfVersion.at(found->version - 1));
  const std::size_t tables = parameters.state().size() / parameters.size();
  if (bytes.size() != bookmark_size + tables * table_size || checksum(bytes) != found->word)
    return Error{"it is damaged"};

  Bookmark bookmark;
  std::memcpy(static_cast<void*>(&bookmark), bytes.data(), bookmark_size);
  std::ranges::fill(parameters.state(), Row{});
  for (std::size_t table = 0; table < tables; ++table) {
    std::memcpy(&parameters.state()[table * parameters.size()],
                bytes.data() + bookmark_size + table * table_size, table_size);
  }
  return bookmark;
}

Result<Bookmark> load_checkpoint(const std::string& path, Parameters& parameters) {
  const Result<std::string> bytes = read_whole_file(path, kLargestCheckpoint);
  Result<Bookmark> bookmark = bytes ? decode_checkpoint(*bytes, parameters) : bytes.error();
  if (bookmark) return bookmark;
  return Error{fmt::format("cannot load the checkpoint {}: {}", path, bookmark.error().message)};
}

Result<std::uint64_t> load_first_weights(const std::string& path, Parameters& parameters) {
  const auto refuse = [&path](const Error& cause) {
    return Error{fmt::format("cannot start from {}: {}", path, cause.message)};
  };
  const Result<std::string> bytes = read_whole_file(path, kLargestCheckpoint);
  if (!bytes) return refuse(bytes.error());
  if (bytes->starts_with(bytes_of(kPreamble.magic))) {
    const Result<Bookmark> bookmark = decode_checkpoint(*bytes, parameters);
    if (!bookmark) return refuse(bookmark.error());
    return checksum(*bytes);
  }
  const Result<Network> network = Network::from_bytes(*bytes);
  if (!network) return refuse(network.error());
  std::vector<Row> model(kModelRows);
  dequantise(network->weights(), model);
  parameters.fit_to(model);
  return checksum(*bytes);
}

}  // namespace ringside::training
