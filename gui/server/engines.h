// An engine on a socket: each message is a line of UGI. These return when the socket closes, with the search
// stopped.
#pragma once

#include "gui/server/link.h"
#include "protocol/client/client.h"

namespace ringside::gui {

void serve_built_in_engine(Link& link);

// Also returns if the program ends, after telling the page why.
void serve_outside_engine(Link& link, const ClientSettings& settings);

}  // namespace ringside::gui
