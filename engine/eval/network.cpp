#include "engine/eval/network.h"

#include <fmt/format.h>

#include <cstring>

#include "engine/support/binary_file.h"
#include "platform/text.h"

extern "C" const char ringside_network_data[];
extern "C" const std::size_t ringside_network_size;

namespace ringside {
namespace {

// Then a checksum of the rest: the architecture's name, a row for each of its inputs, the stages, and any
// risks.
constexpr Preamble kNetworkPreamble("RINGNET\n", 2, kWidth);
// Version 1 has no name, and always the first architecture.
constexpr Preamble kFirstPreamble("RINGNET\n", 1, kWidth);

constexpr std::size_t kNameSize = 32;
constexpr std::string_view kCrossingsName = "windows+facts+crossings";
constexpr std::string_view kRiskName = "windows+facts+crossings+risk";

std::size_t size_of_rows(Architecture architecture) {
  return sizeof(Weights::Row) * (architecture == Architecture::kWindowsAlone ? kFirstCrossing : kInputCount);
}

std::size_t size_of_risks(Architecture architecture) {
  return architecture == Architecture::kRisk ? sizeof(Weights::Risks) : 0;
}

}  // namespace

Result<Network> Network::blank() {
  Result<LargeBuffer> memory = LargeBuffer::allocate(sizeof(Weights));
  if (!memory) return memory.error();
  return Network(std::move(*memory));
}

Result<Network> Network::embedded() { return from_bytes({ringside_network_data, ringside_network_size}); }

Result<Network> Network::from_bytes(std::string_view bytes) {
  const Result<Preamble::Found> found = kNetworkPreamble.read(bytes, "network");
  if (!found) return found.error();
  const bool is_whole = checksum(bytes) == found->word;
  Architecture architecture = Architecture::kWindowsAlone;
  if (found->version > 1) {
    const std::string_view name = bytes.substr(0, std::min(bytes.find('\0'), kNameSize));
    architecture = name == kCrossingsName ? Architecture::kCrossings : Architecture::kRisk;
    if (is_whole && name != kCrossingsName && name != kRiskName)
      return Error{fmt::format("it has the architecture {}, which this release lacks", quote(name))};
    bytes.remove_prefix(std::min(kNameSize, bytes.size()));
  }
  const std::size_t rows_size = size_of_rows(architecture);
  const std::size_t risks_start = rows_size + sizeof Weights::stages;
  if (const std::size_t size = risks_start + size_of_risks(architecture); bytes.size() != size)
    return Error{fmt::format("it is damaged: it has {} bytes of weights, not {}", bytes.size(), size)};
  if (!is_whole) return Error{"it is damaged: its checksum is wrong"};

  Result<Network> network = blank();
  if (!network) return network;
  network->architecture_ = architecture;
  std::memcpy(&network->weights().rows, bytes.data(), rows_size);
  std::memcpy(&network->weights().stages, bytes.data() + rows_size, sizeof Weights::stages);
  std::memcpy(&network->weights().risks, bytes.data() + risks_start, size_of_risks(architecture));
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
  const bool is_first = architecture_ == Architecture::kWindowsAlone;
  std::string content;
  if (!is_first)
    content.append(architecture_ == Architecture::kRisk ? kRiskName : kCrossingsName).resize(kNameSize);
  content.append(bytes_of(weights().rows).substr(0, size_of_rows(architecture_)));
  content.append(bytes_of(weights().stages));
  content.append(bytes_of(weights().risks).substr(0, size_of_risks(architecture_)));
  return (is_first ? kFirstPreamble : kNetworkPreamble).write(checksum(content)) + content;
}

}  // namespace ringside
