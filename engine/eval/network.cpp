#include "engine/eval/network.h"

#include <fmt/core.h>

#include <cstring>

#include "engine/support/binary_file.h"
#include "platform/text.h"

extern "C" const char ringside_network_data[];
extern "C" const std::size_t ringside_network_size;

namespace ringside {
namespace {

// Then a checksum of the Weights, and the Weights as they stand in memory.
constexpr Preamble kNetworkPreamble("RINGNET\n", 1, kWidth);

}  // namespace

Result<Network> Network::blank() {
  Result<LargeBuffer> memory = LargeBuffer::allocate(sizeof(Weights));
  if (!memory) return memory.error();
  return Network(std::move(*memory));
}

Result<Network> Network::embedded() { return from_bytes({ringside_network_data, ringside_network_size}); }

Result<Network> Network::from_bytes(std::string_view bytes) {
  const Result<std::uint64_t> expected_checksum = kNetworkPreamble.read(bytes, "network");
  if (!expected_checksum) return expected_checksum.error();
  if (bytes.size() != sizeof(Weights)) {
    return Error{
        fmt::format("it is damaged: it has {} bytes of weights, not {}", bytes.size(), sizeof(Weights))};
  }
  if (checksum(bytes) != *expected_checksum) return Error{"it is damaged: its checksum is wrong"};
  Result<Network> network = blank();
  if (network) std::memcpy(&network->weights(), bytes.data(), bytes.size());
  return network;
}

Result<Network> Network::from_file(const std::string& path) {
  const Result<std::string> bytes = read_whole_file(path, kMaxFileSize);
  Result<Network> network = bytes ? from_bytes(*bytes) : bytes.error();
  if (network) return network;
  return Error{fmt::format("cannot load the network {}: {}", quote(path), network.error().message)};
}

std::string Network::to_bytes() const {
  return kNetworkPreamble.write(checksum(bytes_of(weights()))).append(bytes_of(weights()));
}

}  // namespace ringside
