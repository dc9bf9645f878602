#include "platform/large_buffer.h"

#include <fmt/format.h>

#include <algorithm>

#include "platform/windows/system.h"

namespace ringside {

// Large pages need a privilege that users do not have. More than the free memory would be granted, and paged.
Result<LargeBuffer> LargeBuffer::allocate(std::size_t size) {
  constexpr std::size_t kAlwaysAffordable = std::size_t{64} << 20;
  MEMORYSTATUSEX memory{.dwLength = sizeof memory};
  const bool fits =
      size <= kAlwaysAffordable || !GlobalMemoryStatusEx(&memory) || size <= memory.ullAvailPhys;
  const std::size_t space = std::max<std::size_t>(size, 1);
  void* start = fits ? VirtualAlloc(nullptr, space, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE) : nullptr;
  if (start == nullptr)
    return Error{fmt::format("cannot allocate {} MiB of memory", (size + (1 << 20) - 1) >> 20)};
  LargeBuffer buffer;
  buffer.mapping_ = {static_cast<std::byte*>(start), space};
  buffer.bytes_ = buffer.mapping_.first(size);
  return buffer;
}

LargeBuffer::~LargeBuffer() {
  if (!mapping_.empty()) VirtualFree(mapping_.data(), 0, MEM_RELEASE);
}

}  // namespace ringside
