// What every page that Ringside writes is made of. Arguments called `html` are not escaped.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace ringside {

// A whole page under the heading `title`, with the style sheet in it.
std::string html_document(std::string_view title, std::string_view body_html);

// Nothing if there are none.
std::string remarks_html(std::span<const std::string> remarks);

}  // namespace ringside
