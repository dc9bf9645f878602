#include "platform/append_file.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <future>
#include <optional>
#include <system_error>
#include <thread>
#include <utility>

#include "platform/files.h"
#include "platform/posix/descriptor.h"

namespace ringside {
namespace {

constexpr mode_t kReadAndWrite = 0666;
constexpr std::chrono::seconds kLockRenewal{10};
// Twice as long as NFS may cache a file's time.
constexpr std::chrono::minutes kLockLife{2};

Error failure_to(std::string_view verb, const std::string& name) {
  return {fmt::format("cannot {} {}: {}", verb, name, std::generic_category().message(errno))};
}

}  // namespace

// For a file system without locks. Each run makes a file of its own, and only then looks for another's. So
// of two that start together, at least one sees the other. Another host cannot see whether the holder
// lives, so the holder keeps touching its file.
class LockFile {
 public:
  explicit LockFile(const std::filesystem::path& locked) : prefix_(locked.filename().string() + '@') {
    std::array<char, 256> host{};
    gethostname(host.data(), host.size() - 1);
    local_prefix_ = fmt::format("{}{}@", prefix_, host.data());
    path_ = locked.parent_path() / fmt::format("{}{}.lock", local_prefix_, getpid());
  }
  ~LockFile() {
    ended_.set_value();
    if (renewer_.joinable()) renewer_.join();
    release();
  }
  LockFile(const LockFile&) = delete;
  LockFile& operator=(const LockFile&) = delete;

  Status take(const std::string& name) {
    constexpr int kAttempts = 4;
    std::filesystem::path other = path_;
    for (int attempt = 1; attempt <= kAttempts; ++attempt) {
      is_held_ =
          Descriptor(open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, kReadAndWrite)).is_open();
      if (!is_held_ && errno != EEXIST) return failure_to("lock", name);
      if (!is_held_) break;
      other = find_other();
      if (other.empty()) {
        renewer_ = std::thread(&LockFile::keep_renewing, this, ended_.get_future());
        return Ok{};
      }
      // Both may have seen the other, so each waits for a different time.
      release();
      std::this_thread::sleep_for(
          std::chrono::microseconds(std::chrono::steady_clock::now().time_since_epoch().count() % 30'011));
    }
    return Error{fmt::format("{} is in use by another run; if that has ended, wait {} minutes or delete {}",
                             name, kLockLife.count(), other.string())};
  }

  // False if the lock is lost, as after a long suspension.
  bool renew() const { return utimensat(AT_FDCWD, path_.c_str(), nullptr, 0) == 0 || errno != ENOENT; }

 private:
  void keep_renewing(const std::future<void>& end) const {
    while (end.wait_for(kLockRenewal) == std::future_status::timeout && renew()) {
    }
  }

  bool is_abandoned(const std::filesystem::path& other) const {
    const std::string name = other.filename().string();
    if (name.starts_with(local_prefix_)) {
      const auto process = static_cast<pid_t>(std::strtol(&name[local_prefix_.size()], nullptr, 10));
      return getpgid(process) < 0 && errno == ESRCH;
    }
    // Both times are by the file server's clock, so the hosts' own need not agree.
    struct stat theirs {};
    struct stat ours {};
    return stat(other.c_str(), &theirs) == 0 && stat(path_.c_str(), &ours) == 0 &&
           std::chrono::seconds(ours.st_mtime - theirs.st_mtime) > kLockLife;
  }

  void release() {
    if (std::exchange(is_held_, false)) unlink(path_.c_str());
  }

  // Empty if there is none. It deletes those that dead processes have left.
  std::filesystem::path find_other() const {
    for (const std::filesystem::directory_entry& entry :
         std::filesystem::directory_iterator(path_.parent_path())) {
      const std::string name = entry.path().filename().string();
      if (!name.starts_with(prefix_) || !name.ends_with(".lock") || entry.path() == path_) continue;
      if (!is_abandoned(entry.path())) return entry.path();
      unlink(entry.path().c_str());
    }
    return {};
  }

  std::string prefix_;
  std::string local_prefix_;
  std::filesystem::path path_;
  bool is_held_ = false;
  std::promise<void> ended_;
  std::thread renewer_;
};

struct AppendFile::Handle : Descriptor {
  Handle(int descriptor, std::string opened) : Descriptor(descriptor), path(std::move(opened)) {}

  std::string path;
  std::optional<LockFile> lock_file;
};

AppendFile::AppendFile(std::unique_ptr<Handle> handle, std::string name)
    : handle_(std::move(handle)), name_(std::move(name)) {}
AppendFile::AppendFile(AppendFile&&) noexcept = default;
AppendFile& AppendFile::operator=(AppendFile&&) noexcept = default;
AppendFile::~AppendFile() = default;

Result<AppendFile> AppendFile::open(const std::string& path, bool must_be_new, const std::string& name) {
  const int flags = O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC | (must_be_new ? O_EXCL : 0);
  const int number = ::open(path.c_str(), flags, kReadAndWrite);
  if (number < 0) return failure_to(must_be_new ? "write" : "open", name);
  return AppendFile(std::make_unique<Handle>(number, path), name);
}

Status AppendFile::lock() {
  if (flock(handle_->number(), LOCK_EX | LOCK_NB) == 0) return Ok{};
  if (errno == EWOULDBLOCK) return Error{name_ + " is in use by another run"};
  return handle_->lock_file.emplace(resolved(handle_->path)).take(name_);
}

std::uint64_t AppendFile::size() const {
  struct stat facts {};
  return fstat(handle_->number(), &facts) == 0 ? static_cast<std::uint64_t>(facts.st_size) : 0;
}

Status AppendFile::append(std::string_view bytes) {
  if (handle_->lock_file && !handle_->lock_file->renew())
    return Error{
        fmt::format("cannot write {}: its lock is gone, so another run may have taken it over", name_)};
  for (std::size_t done = 0; done < bytes.size();) {
    const ssize_t count = write(handle_->number(), bytes.data() + done, bytes.size() - done);
    if (count >= 0) {
      done += static_cast<std::size_t>(count);
    } else if (errno != EINTR) {
      Error error = failure_to("write", name_);
      if (done > 0 && size() >= done) static_cast<void>(cut_to(size() - done));
      return error;
    }
  }
  return Ok{};
}

Status AppendFile::cut_to(std::uint64_t size) {
  if (ftruncate(handle_->number(), static_cast<off_t>(size)) != 0) return failure_to("shorten", name_);
  return Ok{};
}

Status AppendFile::sync() {
  if (fsync(handle_->number()) != 0 && errno != EINVAL && errno != ENOTSUP) return failure_to("write", name_);
  return Ok{};
}

}  // namespace ringside
