// Handles, errors and text, as Windows has them.
#pragma once

#include <windows.h>

#include <filesystem>
#include <string>
#include <system_error>
#include <utility>

namespace ringside {

class OwnedHandle {
 public:
  OwnedHandle() = default;
  explicit OwnedHandle(HANDLE handle) : handle_(handle == INVALID_HANDLE_VALUE ? nullptr : handle) {}
  ~OwnedHandle() { close(); }
  OwnedHandle(OwnedHandle&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
  OwnedHandle& operator=(OwnedHandle&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }

  HANDLE get() const { return handle_; }
  bool is_open() const { return handle_ != nullptr; }
  void close() {
    if (is_open()) CloseHandle(std::exchange(handle_, nullptr));
  }

 private:
  HANDLE handle_ = nullptr;
};

inline std::error_code last_error() { return {static_cast<int>(GetLastError()), std::system_category()}; }

// For what can fail only when the machine has run out of something.
inline OwnedHandle must_open(HANDLE handle, const char* what) {
  OwnedHandle owned(handle);
  if (!owned.is_open()) throw std::system_error(last_error(), what);
  return owned;
}

// It stays set until it is reset.
inline OwnedHandle make_event() {
  return must_open(CreateEventW(nullptr, TRUE, FALSE, nullptr), "cannot make an event");
}

inline std::wstring wide(const std::string& utf8) { return std::filesystem::path(utf8).wstring(); }

}  // namespace ringside
