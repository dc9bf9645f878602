// The extension module ringside._core: its parts, values between Python and the library, and working without
// the GIL.
#pragma once

#include <nanobind/nanobind.h>

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bindings/cpp/ringside.h"

namespace ringside::python {

namespace nb = nanobind;

void bind_position(nb::module_& module);
void bind_engine(nb::module_& module);
void bind_arrays(nb::module_& module);
void bind_records(nb::module_& module);
void bind_bot(nb::module_& module);

// The conversions need the GIL.

// Bytes that are not UTF-8, as a file's name may have, are replaced.
nb::str str_of(std::string_view text);
nb::list list_of(const std::vector<std::string>& texts);
nb::list list_of(const std::vector<api::Position>& positions);
// "1-0", "0-1", "1/2-1/2" or None
nb::object result_of(api::Outcome outcome);

// These call the value `what` if they refuse it. The text lives as long as the value.
std::string_view text_from(nb::handle value, const char* what);
int int_from(nb::handle value, const char* what);
// A token, or an action's index.
std::string token_from(nb::handle action);
std::vector<std::string> tokens_from(nb::handle actions);
std::vector<api::Position> positions_from(nb::handle positions);
api::Outcome outcome_from(nb::handle result);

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
  // The same, for work that has an answer.
  template <typename Work>
  auto ask(const Work& work) {
    decltype(work(object_)) answer{};
    use([&](T& object) { answer = work(object); });
    return answer;
  }

  // For what any thread may do at any time.
  T& shared() { return object_; }

 private:
  T object_;
  bool busy_ = false;  // guarded by the GIL
};

}  // namespace ringside::python
