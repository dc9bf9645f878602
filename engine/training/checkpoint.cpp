#include "engine/training/checkpoint.h"

#include <fmt/core.h>

#include <cstring>

#include "engine/support/binary_file.h"

namespace ringside::training {
namespace {

constexpr std::string_view kMagic = "RINGCKP\n";
constexpr std::uint64_t kFormatVersion = 1;
constexpr std::size_t kMaxFileSize = std::size_t{64} << 20;

// The parameters' state follows it, and then a checksum of both.
struct Header {
  std::array<char, kMagic.size()> magic{};
  std::uint64_t version = kFormatVersion;
  Bookmark bookmark;
};

}  // namespace

std::string encode_checkpoint(Bookmark bookmark, Parameters& parameters) {
  Header header{.bookmark = bookmark};
  kMagic.copy(header.magic.data(), kMagic.size());
  std::string bytes = std::string(bytes_of(header)).append(bytes_of_all(parameters.state()));
  return bytes.append(bytes_of(checksum(bytes)));
}

Result<Bookmark> decode_checkpoint(std::string_view bytes, Parameters& parameters) {
  Header header;
  if (!bytes.starts_with(kMagic) || bytes.size() < sizeof header)
    return Error{"it is not a Ringside checkpoint"};
  std::memcpy(&header, bytes.data(), sizeof header);
  if (header.version != kFormatVersion) {
    return Error{
        fmt::format("it has format version {}, and this release reads {}", header.version, kFormatVersion)};
  }
  const std::size_t checked = sizeof header + parameters.state().size_bytes();
  if (bytes.size() < checked || bytes.substr(checked) != bytes_of(checksum(bytes.substr(0, checked)))) {
    return Error{"it is damaged, or is for a network of another shape"};
  }
  std::memcpy(parameters.state().data(), bytes.data() + sizeof header, parameters.state().size_bytes());
  return header.bookmark;
}

Result<Bookmark> load_checkpoint(const std::string& path, Parameters& parameters) {
  const Result<std::string> bytes = read_whole_file(path, kMaxFileSize);
  Result<Bookmark> bookmark = bytes ? decode_checkpoint(*bytes, parameters) : bytes.error();
  if (bookmark) return bookmark;
  return Error{fmt::format("cannot load the checkpoint {}: {}", path, bookmark.error().message)};
}

}  // namespace ringside::training
