// Working without the GIL, safely.
#pragma once

#include <exception>
#include <functional>
#include <utility>

#include "bindings/python/module.h"

namespace ringside::python {

// Does work without the GIL, from within which Python can still be called on the same thread.
class Detached {
 public:
  // The GIL must be held, and is again on return.
  void run(const std::function<void()>& work);
  // For `work`.
  void call_python(const std::function<void()>& call);
  // For `work`: raises KeyboardInterrupt after Ctrl-C, and is true once the function `is_cancelled` is. If
  // that is None, the check never takes the GIL.
  api::StopCheck stop_check(nb::handle is_cancelled);

 private:
  PyThreadState* thread_ = nullptr;
};

// A library object, which serves one call at a time. With the GIL released, a second thread or a callback
// could otherwise enter it.
template <typename T>
class Exclusive {
 public:
  template <typename... Arguments>
  explicit Exclusive(Arguments&&... arguments) : object_(std::forward<Arguments>(arguments)...) {}
  Exclusive(const Exclusive&) = delete;
  Exclusive(Exclusive&&) = delete;

  // Calls `work` with the object, without the GIL.
  template <typename Work>
  void use(Detached& detached, const Work& work) {
    if (std::exchange(busy_, true)) throw api::Error("this object is busy with another call");
    try {
      detached.run([&] { work(object_); });
    } catch (const std::exception&) {
      busy_ = false;
      throw;
    }
    busy_ = false;
  }
  template <typename Work>
  void use(const Work& work) {
    Detached detached;
    use(detached, work);
  }

  // For what any thread may do at any time.
  T& shared() { return object_; }

 private:
  T object_;
  bool busy_ = false;  // guarded by the GIL
};

}  // namespace ringside::python
