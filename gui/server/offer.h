// What the command line makes available to the page, which itself can name no program and no file.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "protocol/client/client.h"

namespace ringside::gui {

inline constexpr std::string_view kBuiltInEngineName = "Ringside";

struct OutsideEngine {
  std::string name;
  ClientSettings settings;
};

struct Offer {
  std::vector<OutsideEngine> engines;  // the page numbers them from 1; the built-in one is 0
  std::optional<std::filesystem::path> tournament;
};

}  // namespace ringside::gui
