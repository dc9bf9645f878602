// What the command line makes available to the page, which itself can name no program and no file.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "gui/requests/venue.h"
#include "protocol/client/client.h"

namespace ringside::gui {

struct OutsideEngine {
  std::string name;
  ClientSettings settings;
};

struct Offer {
  std::vector<OutsideEngine> engines;  // the page numbers them from 1; the built-in one is 0
  std::optional<std::filesystem::path> tournament;
};

Venue venue_for(const Offer& offer);

}  // namespace ringside::gui
