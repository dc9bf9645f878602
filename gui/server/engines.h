// An engine on a socket: each message is a line of UGI. These return when the socket closes, with the search
// stopped.
#pragma once

#include <string_view>

#include "gui/server/link.h"
#include "protocol/client/client.h"

namespace ringside::gui {

// Whether a page may send a command. Only what is known to be harmless passes, because an outside engine may
// have any command or option.
Status check_page_command(std::string_view line);

void serve_built_in_engine(Link& link);

// Also returns if the program ends, after telling the page why.
void serve_outside_engine(Link& link, const ClientSettings& settings);

}  // namespace ringside::gui
