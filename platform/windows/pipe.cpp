#include "platform/windows/pipe.h"

#include <fmt/format.h>

#include <atomic>

namespace ringside {
namespace {

constexpr DWORD kCapacity = 65536;
constexpr std::size_t kLargestRead = 16384;

std::wstring fresh_pipe_name() {
  static std::atomic<std::uint64_t> count;
  return wide(fmt::format(R"(\\.\pipe\ringside-{}-{}-{})", GetCurrentProcessId(), GetTickCount64(), ++count));
}

}  // namespace

Pipe::Pipe(Direction direction) {
  const bool we_write = direction == Direction::kToChild;
  const std::wstring name = fresh_pipe_name();
  const DWORD mode = (we_write ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND) | FILE_FLAG_OVERLAPPED |
                     FILE_FLAG_FIRST_PIPE_INSTANCE;
  handle_ = must_open(
      CreateNamedPipeW(name.c_str(), mode, PIPE_REJECT_REMOTE_CLIENTS, 1, kCapacity, kCapacity, 0, nullptr),
      "cannot make a pipe");
  SECURITY_ATTRIBUTES inheritable{sizeof inheritable, nullptr, TRUE};
  const DWORD access = we_write ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
  childs_end_ = must_open(CreateFileW(name.c_str(), access, 0, &inheritable, OPEN_EXISTING, 0, nullptr),
                          "cannot make a pipe");
  transfer_.hEvent = event_.get();
}

void Pipe::note_start(bool has_ended) {
  is_busy_ = has_ended || GetLastError() == ERROR_IO_PENDING;
  if (!is_busy_) close();
}

void Pipe::begin_read() {
  if (!is_open() || is_busy_) return;
  buffer_.resize(kLargestRead);
  note_start(
      ReadFile(handle_.get(), buffer_.data(), static_cast<DWORD>(buffer_.size()), nullptr, &transfer_));
}

void Pipe::begin_write(std::string_view bytes) {
  if (!is_open() || is_busy_) return;
  buffer_ = bytes;
  note_start(
      WriteFile(handle_.get(), buffer_.data(), static_cast<DWORD>(buffer_.size()), nullptr, &transfer_));
}

std::string_view Pipe::finish() {
  DWORD count = 0;
  is_busy_ = false;
  if (!GetOverlappedResult(handle_.get(), &transfer_, &count, TRUE)) handle_.close();
  return {buffer_.data(), count};
}

void Pipe::close() {
  // The system uses the buffer until the transfer has ended.
  if (is_busy_) {
    CancelIoEx(handle_.get(), &transfer_);
    finish();
  }
  handle_.close();
}

}  // namespace ringside
