#include "bindings/python/module.h"

#include "bindings/python/convert.h"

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
}
