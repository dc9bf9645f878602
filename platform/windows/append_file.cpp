#include "platform/append_file.h"

#include <fmt/format.h>

#include <algorithm>

#include "platform/windows/system.h"

namespace ringside {
namespace {

constexpr std::size_t kLargestWrite = std::size_t{1} << 30;
// A lock keeps readers from the bytes that it covers, so it is on one that no file reaches.
constexpr DWORD kLockedByteHigh = 0x40000000;

Error failure_to(std::string_view verb, const std::string& name) {
  return {fmt::format("cannot {} {}: {}", verb, name, last_error().message())};
}

}  // namespace

struct AppendFile::Handle : OwnedHandle {
  using OwnedHandle::OwnedHandle;
};

AppendFile::AppendFile(std::unique_ptr<Handle> handle, std::string name)
    : handle_(std::move(handle)), name_(std::move(name)) {}
AppendFile::AppendFile(AppendFile&&) noexcept = default;
AppendFile& AppendFile::operator=(AppendFile&&) noexcept = default;
AppendFile::~AppendFile() = default;

Result<AppendFile> AppendFile::open(const std::string& path, bool must_be_new, const std::string& name) {
  const std::wstring wide_path = wide(path);
  const HANDLE file =
      CreateFileW(wide_path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                  nullptr, must_be_new ? CREATE_NEW : OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file == INVALID_HANDLE_VALUE) return failure_to(must_be_new ? "write" : "open", name);
  return AppendFile(std::make_unique<Handle>(file), name);
}

Status AppendFile::lock() {
  OVERLAPPED place{};
  place.OffsetHigh = kLockedByteHigh;
  if (LockFileEx(handle_->get(), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place))
    return Ok{};
  return GetLastError() == ERROR_LOCK_VIOLATION ? Error{name_ + " is in use by another run"}
                                                : failure_to("lock", name_);
}

std::uint64_t AppendFile::size() const {
  LARGE_INTEGER size{};
  return GetFileSizeEx(handle_->get(), &size) ? static_cast<std::uint64_t>(size.QuadPart) : 0;
}

Status AppendFile::append(std::string_view bytes) {
  for (std::size_t done = 0; done < bytes.size();) {
    OVERLAPPED at_end{};
    at_end.Offset = at_end.OffsetHigh = MAXDWORD;
    DWORD count = 0;
    const auto wanted = static_cast<DWORD>(std::min(bytes.size() - done, kLargestWrite));
    const bool written = WriteFile(handle_->get(), bytes.data() + done, wanted, &count, &at_end);
    done += count;
    if (written) continue;
    Error error = failure_to("write", name_);
    if (done > 0 && size() >= done) static_cast<void>(cut_to(size() - done));
    return error;
  }
  return Ok{};
}

Status AppendFile::cut_to(std::uint64_t size) {
  LARGE_INTEGER end{};
  end.QuadPart = static_cast<LONGLONG>(size);
  if (SetFilePointerEx(handle_->get(), end, nullptr, FILE_BEGIN) && SetEndOfFile(handle_->get())) return Ok{};
  return failure_to("shorten", name_);
}

Status AppendFile::sync() {
  if (GetFileType(handle_->get()) != FILE_TYPE_DISK || FlushFileBuffers(handle_->get())) return Ok{};
  return failure_to("write", name_);
}

}  // namespace ringside
