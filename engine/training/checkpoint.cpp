#include "engine/training/checkpoint.h"

#include <fmt/format.h>

#include <cstring>

#include "engine/eval/earlier/network.h"
#include "engine/support/binary_file.h"

namespace ringside::training {
namespace {

// Then the bookmark and the parameters' state, of which the word is a checksum.
constexpr Preamble kPreamble("RINGCKP\n", 4, kChannels);

}  // namespace

std::string encode_checkpoint(Bookmark bookmark, Parameters& parameters) {
  const std::string content = std::string(bytes_of(bookmark)).append(bytes_of_all(parameters.state()));
  return kPreamble.write(checksum(content)) + content;
}

Result<Bookmark> decode_checkpoint(std::string_view bytes, Parameters& parameters) {
  if (earlier::is_checkpoint(bytes))
    return Error{"it has an earlier release's architecture; give it as --from, and choose another --out"};
  const Result<Preamble::Found> found = kPreamble.read(bytes, "checkpoint");
  if (!found) return found.error();
  const std::span<Row> state = parameters.state();
  if (bytes.size() != sizeof(Bookmark) + state.size_bytes() || checksum(bytes) != found->word)
    return Error{"it is damaged"};
  Bookmark bookmark;
  std::memcpy(static_cast<void*>(&bookmark), bytes.data(), sizeof bookmark);
  std::memcpy(state.data(), bytes.data() + sizeof bookmark, state.size_bytes());
  return bookmark;
}

Result<Bookmark> load_checkpoint(const std::string& path, Parameters& parameters) {
  const Result<std::string> bytes = read_whole_file(path, Network::kMaxFileSize);
  Result<Bookmark> bookmark = bytes ? decode_checkpoint(*bytes, parameters) : bytes.error();
  if (bookmark) return bookmark;
  return Error{fmt::format("cannot load the checkpoint {}: {}", path, bookmark.error().message)};
}

Result<Origin> load_first_weights(const std::string& path, Parameters& parameters) {
  const auto refuse = [&path](const Error& cause) {
    return Error{fmt::format("cannot start from {}: {}", path, cause.message)};
  };
  const Result<std::string> bytes = read_whole_file(path, Network::kMaxFileSize);
  if (!bytes) return refuse(bytes.error());
  if (bytes->starts_with(bytes_of(kPreamble.magic)) && !earlier::is_checkpoint(*bytes)) {
    const Result<Bookmark> bookmark = decode_checkpoint(*bytes, parameters);
    if (!bookmark) return refuse(bookmark.error());
    return Origin{checksum(*bytes)};
  }
  Result<Network> network = Network::from_bytes(*bytes);
  if (!network) return refuse(network.error());
  if (network->earlier() != nullptr) return Origin{checksum(*bytes), std::move(*network)};
  dequantise(network->weights(), parameters.model());
  return Origin{checksum(*bytes)};
}

}  // namespace ringside::training
