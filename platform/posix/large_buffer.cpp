#include "platform/large_buffer.h"

#include <fmt/format.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <limits>
#include <memory>
#include <string>

#include "platform/posix/cgroup.h"

namespace ringside {
namespace {

constexpr std::size_t kHugePage = std::size_t{2} << 20;
constexpr std::size_t kAlwaysAffordable = std::size_t{64} << 20;

// Linux grants more than it has, and kills the process that touches it. So the limit is checked first.
std::size_t memory_limit() {
  std::size_t limit = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
  std::ifstream statistics("/proc/meminfo");
  std::string word;
  while (statistics >> word && word != "MemAvailable:") {
  }
  if (std::size_t kibibytes = 0; statistics >> kibibytes) limit = kibibytes << 10;
  return std::min(limit, cgroup_memory_limit());
}

}  // namespace

std::size_t cgroup_memory_limit(const std::filesystem::path& root) {
  std::size_t limit = std::numeric_limits<std::size_t>::max();
  std::ifstream groups(root / "proc/self/cgroup");
  // A line is "id:controllers:path". The second version names no controllers.
  for (std::string id, controllers, path; std::getline(groups, id, ':') &&
                                          std::getline(groups, controllers, ':') &&
                                          std::getline(groups, path);) {
    if (!controllers.empty() && controllers.find("memory") == std::string::npos) continue;
    const char* name = controllers.empty() ? "memory.max" : "memory.limit_in_bytes";
    for (auto group = std::filesystem::path(path).relative_path();; group = group.parent_path()) {
      if (std::size_t cap = 0; std::ifstream(root / "sys/fs/cgroup" / controllers / group / name) >> cap)
        limit = std::min(limit, cap);
      if (group.empty()) break;
    }
  }
  return limit;
}

Result<LargeBuffer> LargeBuffer::allocate(std::size_t size) {
  const Error refusal{fmt::format("cannot allocate {} MiB of memory", (size + (1 << 20) - 1) >> 20)};
  if (size > kAlwaysAffordable && size > memory_limit()) return refusal;
  // The slack lets the buffer start and end on huge pages.
  std::size_t space = size + 2 * kHugePage;
  void* start = mmap(nullptr, space, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start == MAP_FAILED) return refusal;
  LargeBuffer buffer;
  buffer.mapping_ = {static_cast<std::byte*>(start), space};
#ifdef MADV_HUGEPAGE
  madvise(start, space, MADV_HUGEPAGE);
#endif
  buffer.bytes_ = {static_cast<std::byte*>(std::align(kHugePage, size, start, space)), size};
  return buffer;
}

LargeBuffer::~LargeBuffer() {
  if (!mapping_.empty()) munmap(mapping_.data(), mapping_.size());
}

}  // namespace ringside
