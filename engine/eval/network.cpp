#include "engine/eval/network.h"

#include <fmt/format.h>

#include <cstring>

#include "engine/eval/earlier/network.h"
#include "engine/support/binary_file.h"
#include "platform/text.h"

extern "C" const char ringside_network_data[];
extern "C" const std::size_t ringside_network_size;

namespace ringside {
namespace {

// Then the weights, of which the word is a checksum.
constexpr Preamble kNetworkPreamble("RINGNET\n", 3, kChannels);

}  // namespace

Result<Network> Network::blank() {
  Result<LargeBuffer> memory = LargeBuffer::allocate(sizeof(Weights));
  if (!memory) return memory.error();
  return Network(std::move(*memory));
}

Result<Network> Network::embedded() { return from_bytes({ringside_network_data, ringside_network_size}); }

Result<Network> Network::from_bytes(std::string_view bytes) {
  Result<Network> network = blank();
  if (!network) return network;
  if (earlier::is_network(bytes) || earlier::is_checkpoint(bytes)) {
    Result<earlier::Network> found = earlier::Network::from_bytes(bytes);
    if (!found) return found.error();
    network->earlier_ = std::make_shared<const earlier::Network>(std::move(*found));
    return network;
  }
  const Result<Preamble::Found> found = kNetworkPreamble.read(bytes, "network");
  if (!found) return found.error();
  if (bytes.size() != sizeof(Weights)) {
    return Error{
        fmt::format("it is damaged: it has {} bytes of weights, not {}", bytes.size(), sizeof(Weights))};
  }
  if (checksum(bytes) != found->word) return Error{"it is damaged: its checksum is wrong"};
  std::memcpy(&network->weights(), bytes.data(), bytes.size());
  return network;
}

Result<Network> Network::from_file(const std::string& path) {
  const Result<std::string> bytes = read_whole_file(path, kMaxFileSize);
  Result<Network> network = bytes ? from_bytes(*bytes) : bytes.error();
  if (network) return network;
  return Error{fmt::format("cannot load the network {}: {}", quote(path), network.error().message)};
}

// A network keeps its file's bytes, by which a run of self-play knows it again.
std::string Network::to_bytes() const {
  if (earlier_) return earlier_->to_bytes();
  return kNetworkPreamble.write(checksum(bytes_of(weights()))).append(bytes_of(weights()));
}

}  // namespace ringside
