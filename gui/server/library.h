// The library on disk: a folder of texts by key, which any number of servers may share. What the texts hold
// is the page's affair, and page/library/folder.js has the shapes of the messages.
#pragma once

#include "gui/requests/request.h"

namespace ringside::gui {

extern const Request kLibraryRequest;

}  // namespace ringside::gui
