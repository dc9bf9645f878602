// The limits that Linux's control groups set, as Slurm and containers use them.
#pragma once

#include <cstddef>
#include <filesystem>

namespace ringside {

// The least memory limit of this process's groups and of all above them, in either version of the hierarchy.
// `root` is that of the file system.
std::size_t cgroup_memory_limit(const std::filesystem::path& root = "/");

}  // namespace ringside
