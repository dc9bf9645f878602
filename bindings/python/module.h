// The extension module ringside._core: the C++ library's public headers, and nothing else, as Python sees
// them.
#pragma once

#include <nanobind/nanobind.h>

#include "bindings/cpp/ringside.h"

namespace ringside::python {

namespace nb = nanobind;

void bind_position(nb::module_& module);
void bind_engine(nb::module_& module);
void bind_arrays(nb::module_& module);
void bind_records(nb::module_& module);

}  // namespace ringside::python
