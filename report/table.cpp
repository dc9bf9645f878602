#include "report/table.h"

#include <fmt/format.h>

#include <algorithm>

#include "platform/text.h"

namespace ringside {
namespace {

// One very long cell overflows, and does not push every row apart.
constexpr std::size_t kWidestColumn = 60;

// In a terminal's cells. fmt knows which characters take two: its padding shows how wide it finds the text.
// It takes a combining accent, U+0300 to U+036F, for one, though that has no width.
std::size_t displayed_width(std::string_view text) {
  const std::size_t room = 2 * text.size();
  std::size_t width = room + text.size() - fmt::formatted_size("{:<{}}", text, room);
  for (std::size_t index = 0; index + 1 < text.size() && width > 0; ++index) {
    const std::string_view letter = text.substr(index, 2);
    if (letter >= "\u0300" && letter <= "\u036f") --width;
  }
  return width;
}

}  // namespace

TextTable::TextTable(Row headings, std::string_view layout)
    : headings_(std::move(headings)), layout_(layout) {
  for (std::string& heading : headings_) heading = escape_controls(heading);
}

void TextTable::add(Row row) {
  for (std::string& cell : row) cell = escape_controls(cell);
  rows_.push_back(std::move(row));
}

char TextTable::layout_of(std::size_t column) const { return layout_[std::min(column, layout_.size() - 1)]; }

std::string TextTable::text_within(std::vector<std::size_t>& widths) const {
  const auto measure = [&](const Row& row) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column)
      widths[column] = std::max(widths[column], std::min(displayed_width(row[column]), kWidestColumn));
  };
  const auto line = [&](const Row& row) {
    std::string text;
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string padding(widths[column] - std::min(widths[column], displayed_width(row[column])), ' ');
      const bool is_left = layout_of(column) == 'l' || layout_of(column) == 'L';
      text += (is_left ? row[column] + padding : padding + row[column]) + "  ";
    }
    text.erase(text.find_last_not_of(' ') + 1);
    return text + '\n';
  };
  measure(headings_);
  for (const Row& row : rows_) measure(row);
  std::string text = headings_.empty() ? "" : line(headings_);
  for (const Row& row : rows_) text += line(row);
  return text;
}

std::string TextTable::text() const {
  std::vector<std::size_t> widths;
  return text_within(widths);
}

std::string TextTable::take_text() {
  std::string text = text_within(widths_);
  headings_.clear();
  rows_.clear();
  return text;
}

std::string TextTable::html() const {
  const auto line = [&](const Row& row, std::string_view tag) {
    std::string html = "<tr>";
    for (std::size_t column = 0; column < row.size(); ++column) {
      const char layout = layout_of(column);
      html += fmt::format(R"(<{} class="{}{}">{})", tag, layout == 'r' || layout == 'R' ? "number" : "name",
                          layout == 'L' || layout == 'R' ? " wide" : "", escape_html(row[column]));
    }
    return html + '\n';
  };
  std::string html = headings_.empty() ? "" : line(headings_, "th");
  for (const Row& row : rows_) html += line(row, "td");
  return html.empty() ? "" : "<div class=\"card turns\"><table>\n" + html + "</table></div>\n";
}

}  // namespace ringside
