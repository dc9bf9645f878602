#include "match/journal.h"

#include <fmt/format.h>

#include <fstream>
#include <stdexcept>
#include <utility>

#include "platform/files.h"

namespace ringside {
namespace {

constexpr std::chrono::seconds kSyncInterval{1};

AppendFile open_in_new_folder(const std::filesystem::path& path) {
  std::error_code failure;
  std::filesystem::create_directories(path.parent_path(), failure);
  if (failure) {
    throw std::runtime_error(
        fmt::format("cannot make the folder {}: {}", path.parent_path().string(), failure.message()));
  }
  return AppendFile::open(path.string()).or_throw();
}

}  // namespace

Journal::Journal(std::filesystem::path path) : path_(std::move(path)), file_(open_in_new_folder(path_)) {
  file_.lock().or_throw();
}

Journal::~Journal() { static_cast<void>(file_.sync()); }

void Journal::keep(std::uint64_t size) {
  if (size < file_.size()) file_.cut_to(size).or_throw();
  if (size == 0) return;
  std::ifstream text = open_input(path_.string()).or_throw();
  char last = 0;
  if (!text.seekg(static_cast<std::streamoff>(size - 1)).get(last)) {
    throw std::runtime_error(fmt::format("cannot read {}: {}", path_.string(), last_failure()));
  }
  if (last != '\n') append("\n");
}

void Journal::append(std::string_view entry) {
  file_.append(entry).or_throw();
  const auto now = std::chrono::steady_clock::now();
  if (now - last_synced_ < kSyncInterval) return;
  last_synced_ = now;
  file_.sync().or_throw();
}

}  // namespace ringside
