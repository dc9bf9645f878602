#include "platform/files.h"

#include <fmt/format.h>

#include <cerrno>
#include <chrono>
#include <utility>

namespace ringside {
namespace {

namespace fs = std::filesystem;

constexpr int kLongestChainOfLinks = 40;

Error cannot_write(const std::string& path, std::error_code cause) {
  return {fmt::format("cannot write {}: {}", path, cause.message())};
}

// Renaming would replace a file that writing could not.
std::error_code obstacle_to_replacing(const fs::path& target) {
  std::error_code failure;
  const fs::file_status status = fs::status(target, failure);
  if (status.type() == fs::file_type::not_found) return {};
  if (failure) return failure;
  if (fs::is_directory(status)) return make_error_code(std::errc::is_a_directory);
  if (!std::ofstream(target, std::ios::app)) return {errno, std::generic_category()};
  return {};
}

bool is_taken(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored));
}

std::string draft_name(const fs::path& target, int number) {
  return target.string() + (number == 1 ? ".ringside.part" : fmt::format(".ringside-{}.part", number));
}

// A draft is locked before its first byte is written, so one with bytes and no lock is a dead run's. So is
// an empty one that has had ample time to be locked.
void remove_dead_drafts(const fs::path& target) {
  std::error_code ignored;
  for (int number = 1; is_taken(draft_name(target, number)); ++number) {
    const std::string name = draft_name(target, number);
    Result<AppendFile> draft = AppendFile::open(name);
    const auto written = fs::last_write_time(name, ignored);
    const bool is_old = written < fs::file_time_type::clock::now() - std::chrono::minutes(1);
    if (draft && (draft->size() > 0 || is_old) && draft->lock()) fs::remove(name, ignored);
  }
}

}  // namespace

std::string last_failure() { return std::generic_category().message(errno != 0 ? errno : EIO); }

Result<std::ifstream> open_input(const std::string& path) {
  std::ifstream file(fs::path(path), std::ios::binary);
  if (!file) return Error{fmt::format("cannot open {}: {}", path, last_failure())};
  return file;
}

fs::path resolved(const fs::path& path) {
  std::error_code ignored;
  fs::path place = fs::absolute(path, ignored);
  // weakly_canonical() does not follow a link to a file that is not there yet.
  for (int step = 0; step < kLongestChainOfLinks && fs::is_symlink(place, ignored); ++step) {
    place = place.parent_path() / fs::read_symlink(place, ignored);
  }
  std::error_code failure;
  const fs::path canonical = fs::weakly_canonical(place, failure);
  return failure ? place : canonical;
}

bool is_same_file(const fs::path& one, const fs::path& other) {
  std::error_code ignored;
  return fs::equivalent(one, other, ignored) || resolved(one) == resolved(other);
}

AtomicFile::AtomicFile(AppendFile file, std::string name, fs::path target, fs::path draft)
    : file_(std::move(file)), name_(std::move(name)), target_(std::move(target)), draft_(std::move(draft)) {}

AtomicFile::AtomicFile(AtomicFile&& other) noexcept
    : file_(std::move(other.file_)),
      name_(std::move(other.name_)),
      target_(std::move(other.target_)),
      draft_(std::exchange(other.draft_, {})),
      is_kept_(other.is_kept_) {}

AtomicFile::~AtomicFile() {
  file_.reset();
  std::error_code ignored;
  if (!draft_.empty() && !is_kept_) fs::remove(draft_, ignored);
}

Result<AtomicFile> AtomicFile::begin(const std::string& path) {
  if (is_stream(path)) {
    Result<AppendFile> stream = AppendFile::open(path);
    if (!stream) return stream.error();
    return AtomicFile(std::move(*stream), path, {}, {});
  }
  const fs::path target = resolved(path);
  if (const std::error_code obstacle = obstacle_to_replacing(target)) return cannot_write(path, obstacle);
  remove_dead_drafts(target);
  for (int number = 1;; ++number) {
    const std::string draft = draft_name(target, number);
    Result<AppendFile> file = AppendFile::create(draft, path);
    if (!file && is_taken(draft)) continue;
    if (!file) return file.error();
    // Without the lock, the file is still written whole.
    static_cast<void>(file->lock());
    std::error_code missing;
    const fs::perms permissions = fs::status(target, missing).permissions();
    if (!missing) fs::permissions(draft, permissions, missing);
    return AtomicFile(std::move(*file), path, target, draft);
  }
}

Status AtomicFile::commit() {
  if (draft_.empty()) return Ok{};
  if (const Status synced = file_->sync(); !synced) return synced.error();
  if (const std::error_code failure = rename_durably(draft_, target_)) return cannot_write(name_, failure);
  file_.reset();
  draft_.clear();
  return Ok{};
}

Status replace_file(const std::string& path, std::string_view content) {
  Result<AtomicFile> draft = AtomicFile::begin(path);
  if (!draft) return draft.error();
  if (const Status written = draft->write(content); !written) return written.error();
  return draft->commit();
}

}  // namespace ringside
