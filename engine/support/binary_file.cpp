#include "engine/support/binary_file.h"

#include <fmt/format.h>

#include <cstring>
#include <filesystem>
#include <fstream>

namespace ringside {

Result<Preamble::Found> Preamble::read(std::string_view& bytes, std::string_view kind) const {
  if (bytes.size() < kBytesRead || !bytes.starts_with(bytes_of(magic))) {
    return Error{fmt::format("it is not a Ringside {}", kind)};
  }
  Preamble found = *this;
  std::uint64_t word = 0;
  std::memcpy(&found, bytes.data(), sizeof found);
  std::memcpy(&word, bytes.data() + sizeof found, sizeof word);
  if (found.version == 0 || found.version > version) {
    return Error{
        fmt::format("it has format version {}, and this release reads up to {}", found.version, version)};
  }
  if (found.shape != shape)
    return Error{fmt::format("it has width {}, and this build needs {}", found.shape, shape)};
  bytes.remove_prefix(kBytesRead);
  return Found{found.version, word};
}

std::string Preamble::write(std::uint64_t word) const {
  return std::string(bytes_of(*this)).append(bytes_of(word));
}

Result<std::string> read_whole_file(const std::string& path, std::size_t max_size) {
  std::error_code failure;
  const bool regular = std::filesystem::is_regular_file(path, failure);
  if (failure) return Error{failure.message()};
  if (!regular) return Error{"it is not a regular file"};
  const std::size_t size = std::filesystem::file_size(path, failure);
  if (size > max_size) return Error{fmt::format("it is larger than {} MiB", max_size >> 20)};
  std::string content(size, '\0');
  std::ifstream file(path, std::ios::binary);
  if (!file.read(content.data(), static_cast<std::streamsize>(size))) return Error{"it cannot be read"};
  return content;
}

}  // namespace ringside
