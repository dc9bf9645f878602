#include "match/log.h"

#include <fmt/format.h>

#include <vector>

namespace ringside {

MatchLog::MatchLog(const std::string& path, const std::filesystem::path& folder) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  std::vector<fs::path> new_folders;
  for (fs::path each = folder; each.has_relative_path() && !fs::exists(fs::symlink_status(each, ignored));
       each = each.parent_path())
    new_folders.push_back(each);
  fs::create_directories(folder, ignored);
  try {
    file_.emplace(AppendFile::open(path).or_throw());
    note(0, "a run begins");
  } catch (const std::runtime_error&) {
    for (const fs::path& each : new_folders) fs::remove(each, ignored);
    throw;
  }
}

void MatchLog::write(std::uint64_t slot, std::string_view engine, char channel, std::string_view text) {
  const std::lock_guard lock(mutex_);
  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start_;
  file_->append(fmt::format("{:.6f} {} {} {} {}\n", time.count(), slot, engine, channel, text)).or_throw();
}

}  // namespace ringside
