// What the binary formats share: a preamble, and whole files read.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "engine/support/digest.h"
#include "platform/result.h"

namespace ringside {

static_assert(std::endian::native == std::endian::little, "binary files are read and written in place");

template <typename T>
std::string_view bytes_of(const T& value) {
  return {reinterpret_cast<const char*>(&value), sizeof value};
}

template <typename T>
std::string_view bytes_of_all(std::span<T> values) {
  return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

// The first sixteen bytes of each binary file.
struct Preamble {
  // `name` has eight letters.
  constexpr Preamble(std::string_view name, std::uint32_t format_version, std::uint32_t format_shape = 0)
      : version(format_version), shape(format_shape) {
    for (std::size_t index = 0; index < magic.size(); ++index) magic[index] = name[index];
  }

  struct Found {
    std::uint32_t version;
    std::uint64_t word;
  };

  // Checks that `bytes` start with this preamble, or an earlier version of it, and one more word. `kind`
  // names the format.
  Result<Found> read(std::string_view& bytes, std::string_view kind) const;
  std::string write(std::uint64_t word) const;
  static constexpr std::size_t kBytesRead = 24;

  std::array<char, 8> magic{};
  std::uint32_t version;
  std::uint32_t shape;  // the width of a network
};

// Refuses anything but a regular file of at most `max_size` bytes. The error leaves out the path.
Result<std::string> read_whole_file(const std::string& path, std::size_t max_size);

}  // namespace ringside
