#include "bindings/python/module.h"

#include <array>
#include <chrono>
#include <climits>
#include <exception>
#include <thread>

namespace ringside::python {
namespace {

// In the order of api::Outcome.
constexpr std::array<std::string_view, 4> kResults = {"", "1-0", "0-1", "1/2-1/2"};

[[noreturn]] void refuse_type(nb::handle value, const char* what, const char* wanted) {
  nb::raise_type_error("%s must be %s, not %s", what, wanted, nb::inst_name(value).c_str());
}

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

nb::str str_of(std::string_view text) {
  PyObject* decoded = PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "replace");
  if (decoded == nullptr) throw nb::python_error();
  return nb::steal<nb::str>(decoded);
}

nb::list list_of(const std::vector<std::string>& texts) {
  nb::list list;
  for (const std::string& text : texts) list.append(str_of(text));
  return list;
}

nb::list list_of(const std::vector<api::Position>& positions) {
  nb::list list;
  for (const api::Position& position : positions) list.append(nb::cast(position, nb::rv_policy::copy));
  return list;
}

nb::object result_of(api::Outcome outcome) {
  if (outcome == api::Outcome::kNone) return nb::none();
  return str_of(kResults[static_cast<std::size_t>(outcome)]);
}

std::string_view text_from(nb::handle value, const char* what) {
  if (!PyUnicode_Check(value.ptr())) refuse_type(value, what, "a string");
  Py_ssize_t size = 0;
  const char* text = PyUnicode_AsUTF8AndSize(value.ptr(), &size);
  if (text == nullptr) throw nb::python_error();
  return {text, static_cast<std::size_t>(size)};
}

int int_from(nb::handle value, const char* what) {
  if (!PyIndex_Check(value.ptr()) || PyBool_Check(value.ptr())) refuse_type(value, what, "an integer");
  // With no exception named, a huge number is clipped.
  const Py_ssize_t number = PyNumber_AsSsize_t(value.ptr(), nullptr);
  if (number == -1 && PyErr_Occurred() != nullptr) throw nb::python_error();
  if (number <= INT_MIN || number >= INT_MAX) throw api::Error(std::string(what) + " is out of range");
  return static_cast<int>(number);
}

std::string token_from(nb::handle action) {
  if (PyIndex_Check(action.ptr())) return api::action_token(int_from(action, "an action's index"));
  return std::string(text_from(action, "an action"));
}

std::vector<std::string> tokens_from(nb::handle actions) {
  if (PyUnicode_Check(actions.ptr())) refuse_type(actions, "actions", "a list");
  std::vector<std::string> tokens;
  for (const nb::handle action : actions) tokens.push_back(token_from(action));
  return tokens;
}

std::vector<api::Position> positions_from(nb::handle positions) {
  const nb::handle type = nb::type<api::Position>();
  std::vector<api::Position> all;
  for (const nb::handle item : positions) {
    if (!item.type().is(type) || !nb::inst_ready(item)) refuse_type(item, "each position", "a Position");
    all.push_back(*nb::inst_ptr<api::Position>(item));
  }
  return all;
}

api::Outcome outcome_from(nb::handle result) {
  if (result.is_none()) return api::Outcome::kNone;
  const std::string_view text = text_from(result, "a result");
  for (std::size_t index = 1; index < kResults.size(); ++index) {
    if (text == kResults[index]) return static_cast<api::Outcome>(index);
  }
  throw api::Error("a result is 1-0, 0-1, 1/2-1/2 or None");
}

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

NB_MODULE(_core, module) {
  using namespace ringside;
  using namespace ringside::python;

  // Objects that a daemon thread still holds at exit are no fault of the user's.
  nb::set_leak_warnings(false);
  nb::register_exception_translator([](const std::exception_ptr& thrown, void* /*payload*/) {
    try {
      std::rethrow_exception(thrown);
    } catch (const api::Error& error) {
      PyErr_SetObject(PyExc_ValueError, str_of(error.what()).ptr());
    }
  });

  module.attr("VERSION") = str_of(api::version());
  bind_position(module);
  bind_engine(module);
  bind_arrays(module);
  bind_records(module);
  bind_bot(module);
}
