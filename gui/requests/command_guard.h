// Which UGI commands a page may send to an engine.
#pragma once

#include <string_view>

#include "platform/result.h"

namespace ringside::gui {

// Only what is known to be harmless passes, because an outside engine may have any command or option.
Status check_page_command(std::string_view line);

}  // namespace ringside::gui
