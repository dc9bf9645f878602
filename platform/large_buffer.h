// Memory for hash tables, trees and networks.
#pragma once

#include <cstddef>
#include <span>

#include "platform/result.h"

namespace ringside {

// Zeroed, and on huge pages where the system has them. It costs nothing until it is touched.
class LargeBuffer {
 public:
  LargeBuffer() = default;
  static Result<LargeBuffer> allocate(std::size_t size);

  LargeBuffer(LargeBuffer&& other) noexcept { *this = std::move(other); }
  LargeBuffer& operator=(LargeBuffer&& other) noexcept {
    std::swap(mapping_, other.mapping_);
    std::swap(bytes_, other.bytes_);
    return *this;
  }
  ~LargeBuffer();

  std::span<std::byte> bytes() const { return bytes_; }

 private:
  std::span<std::byte> mapping_;
  std::span<std::byte> bytes_;
};

}  // namespace ringside
