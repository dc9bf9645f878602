#include "platform/large_buffer.h"

#include <fmt/format.h>

#include <cstdint>
#include <cstdlib>
#include <memory>

namespace ringside {
namespace {

constexpr std::size_t kCacheLine = 64;

}  // namespace

Result<LargeBuffer> LargeBuffer::allocate(std::size_t size) {
  std::size_t space = size + kCacheLine;
  void* start = space > size ? std::calloc(space, 1) : nullptr;
  if (start == nullptr)
    return Error{
        fmt::format("cannot allocate {} MiB of memory", (std::uint64_t{size} + (1 << 20) - 1) >> 20)};
  LargeBuffer buffer;
  buffer.mapping_ = {static_cast<std::byte*>(start), space};
  buffer.bytes_ = {static_cast<std::byte*>(std::align(kCacheLine, size, start, space)), size};
  return buffer;
}

LargeBuffer::~LargeBuffer() { std::free(mapping_.data()); }

}  // namespace ringside
