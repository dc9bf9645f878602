#include "engine/eval/network.h"

#include <fmt/core.h>

#include <cstring>

#include "engine/support/binary_file.h"
#include "engine/support/text.h"

extern "C" const char ringside_network_begin[];
extern "C" const char ringside_network_end[];

namespace ringside {
namespace {

constexpr std::string_view kMagic = "RINGNET\n";
constexpr std::uint32_t kFormatVersion = 1;

// The Weights follow it, as they stand in memory.
struct Header {
  std::array<char, kMagic.size()> magic{};
  std::uint32_t version = kFormatVersion;
  std::uint32_t width = kWidth;
  std::uint64_t checksum = 0;
};

}  // namespace

Result<Network> Network::blank() {
  Result<LargeBuffer> memory = LargeBuffer::allocate(sizeof(Weights));
  if (!memory) return memory.error();
  return Network(std::move(*memory));
}

Result<Network> Network::embedded() { return from_bytes({ringside_network_begin, ringside_network_end}); }

Result<Network> Network::from_bytes(std::string_view bytes) {
  Header header;
  if (!bytes.starts_with(kMagic) || bytes.size() < sizeof header)
    return Error{"it is not a Ringside network"};
  std::memcpy(&header, bytes.data(), sizeof header);
  bytes.remove_prefix(sizeof header);
  if (header.version != kFormatVersion) {
    return Error{
        fmt::format("it has format version {}, and this release reads {}", header.version, kFormatVersion)};
  }
  if (header.width != kWidth) {
    return Error{fmt::format("it is {} units wide, and this build needs {}", header.width, kWidth)};
  }
  if (bytes.size() != sizeof(Weights)) {
    return Error{
        fmt::format("it is damaged: it has {} bytes of weights, not {}", bytes.size(), sizeof(Weights))};
  }
  if (checksum(bytes) != header.checksum) return Error{"it is damaged: its checksum is wrong"};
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
  Header header{.checksum = checksum(bytes_of(weights()))};
  kMagic.copy(header.magic.data(), kMagic.size());
  return std::string(bytes_of(header)).append(bytes_of(weights()));
}

}  // namespace ringside
