#include "match/journal.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <system_error>

namespace ringside {
namespace {

constexpr std::chrono::seconds kSyncInterval{1};
constexpr mode_t kReadAndWrite = 0666;

}  // namespace

Journal::Journal(std::filesystem::path path)
    : path_(std::move(path)),
      file_(open(path_.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, kReadAndWrite)) {
  if (!file_.is_open()) fail("open", errno);
  // Some cluster file systems have no locks, and there we go without.
  if (flock(file_.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw std::runtime_error(path_.string() + " is in use by another match");
  }
  size_ = static_cast<std::uint64_t>(std::max<off_t>(lseek(file_.number(), 0, SEEK_END), 0));
  // A limit on file sizes is then reported like a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
}

Journal::~Journal() { fsync(file_.number()); }

void Journal::fail(std::string_view verb, int code) const {
  throw std::runtime_error(
      fmt::format("cannot {} {}: {}", verb, path_.string(), std::generic_category().message(code)));
}

void Journal::keep(std::uint64_t size) {
  if (size < size_ && ftruncate(file_.number(), static_cast<off_t>(size)) != 0) fail("shorten", errno);
  size_ = size;
  char last = '\n';
  if (size > 0 && pread(file_.number(), &last, 1, static_cast<off_t>(size - 1)) < 0) fail("read", errno);
  if (last != '\n') append("\n");
}

void Journal::append(std::string_view entry) {
  for (std::string_view rest = entry; !rest.empty();) {
    const ssize_t count = write(file_.number(), rest.data(), rest.size());
    if (count >= 0) {
      rest.remove_prefix(static_cast<std::size_t>(count));
    } else if (const int code = errno; code != EINTR) {
      [[maybe_unused]] const int cut = ftruncate(file_.number(), static_cast<off_t>(size_));
      fail("write to", code);
    }
  }
  size_ += entry.size();
  const auto now = std::chrono::steady_clock::now();
  if (now - last_synced_ < kSyncInterval) return;
  last_synced_ = now;
  // A network file system may not report a full disk before this.
  if (fsync(file_.number()) != 0 && errno != EINVAL) fail("write to", errno);
}

}  // namespace ringside
