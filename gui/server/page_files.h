// The files of the folder page/, which the build embeds.
#pragma once

#include <span>
#include <string_view>

namespace ringside::gui {

struct PageFile {
  std::string_view path;  // within page/
  std::string_view content;
};

std::span<const PageFile> page_files();

}  // namespace ringside::gui
