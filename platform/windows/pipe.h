// Pipes that can be waited on, and the event that ends such waits.
#pragma once

#include <string>
#include <string_view>

#include "platform/interruption.h"
#include "platform/windows/system.h"

namespace ringside {

struct Interruption::Flag {
  OwnedHandle event = make_event();
};

// Our end of a pipe to a child, with at most one read or write under way. An anonymous pipe can only block,
// so this is a named one. Throws std::system_error when handles run out.
class Pipe {
 public:
  enum class Direction : bool { kToChild, kFromChild };

  explicit Pipe(Direction direction);
  ~Pipe() { close(); }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;

  // Inheritable. Once only.
  OwnedHandle take_childs_end() { return std::move(childs_end_); }

  // Each does nothing if the pipe is closed or busy.
  void begin_read();
  void begin_write(std::string_view bytes);
  bool is_busy() const { return is_busy_; }
  // Set once the transfer has ended.
  HANDLE event() const { return event_.get(); }
  // After the event: the bytes that were transferred. Closes the pipe if it is broken.
  std::string_view finish();

  bool is_open() const { return handle_.is_open(); }
  void close();

 private:
  void note_start(bool has_ended);

  OwnedHandle handle_;
  OwnedHandle childs_end_;
  OwnedHandle event_ = make_event();
  OVERLAPPED transfer_{};
  std::string buffer_;
  bool is_busy_ = false;
};

}  // namespace ringside
