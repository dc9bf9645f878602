#include "bindings/python/threads.h"

#include <chrono>
#include <thread>

namespace ringside::python {
namespace {

// Taking the GIL from a busy thread costs 5 ms.
constexpr std::chrono::milliseconds kSignalInterval{25};

// An exiting interpreter ends a daemon thread by unwinding its stack when it asks for the GIL. That would
// abort the process in C++ frames, so such a thread sleeps here until the process is gone.
std::exception_ptr attempt(const std::function<void()>& action) {
  struct Parking {
    bool is_unwinding = true;
    ~Parking() {
      while (is_unwinding && Py_IsInitialized() == 0) std::this_thread::sleep_for(std::chrono::hours(1));
    }
  } parking;
  std::exception_ptr failure;
  try {
    action();
  } catch (const std::exception&) {
    failure = std::current_exception();
  }
  parking.is_unwinding = false;
  return failure;
}

}  // namespace

void Detached::run(const std::function<void()>& work) {
  thread_ = PyEval_SaveThread();
  const std::exception_ptr failure = attempt(work);
  attempt([this] { PyEval_RestoreThread(thread_); });
  if (failure) std::rethrow_exception(failure);
}

void Detached::call_python(const std::function<void()>& call) {
  const std::exception_ptr failure = attempt([&] {
    PyEval_RestoreThread(thread_);
    call();
  });
  thread_ = PyEval_SaveThread();
  if (failure) std::rethrow_exception(failure);
}

api::StopCheck Detached::stop_check(nb::handle is_cancelled) {
  if (is_cancelled.is_none()) return {};
  using Clock = std::chrono::steady_clock;
  return [this, is_cancelled, due = Clock::now() + kSignalInterval]() mutable {
    if (Clock::now() < due) return false;
    bool cancelled = false;
    call_python([&] {
      if (PyErr_CheckSignals() != 0) throw nb::python_error();
      cancelled = is_cancelled().is(Py_True);
    });
    due = Clock::now() + kSignalInterval;
    return cancelled;
  };
}

}  // namespace ringside::python
