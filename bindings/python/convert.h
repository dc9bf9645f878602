// Values between Python and the library. The GIL must be held.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "bindings/python/module.h"

namespace ringside::python {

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

}  // namespace ringside::python
