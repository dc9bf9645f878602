// Rows of text in columns, for a terminal or a page.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ringside {

class TextTable {
 public:
  using Row = std::vector<std::string>;

  // `layout` has a letter for each column, and its last stands for any more: `l` sets it to the left and `r`
  // to the right. A capital marks a column that a phone's screen leaves out. There may be no headings.
  TextTable(Row headings, std::string_view layout);

  // Control characters are escaped.
  void add(Row row);
  // Without the headings.
  std::size_t size() const { return rows_.size(); }

  // Each is empty if there is nothing to show.
  std::string text() const;
  std::string html() const;

  // The text of what was added since the last call, which is then forgotten, so that any number of rows take
  // the same memory. Columns never narrow from one call to the next.
  std::string take_text();

 private:
  char layout_of(std::size_t column) const;
  std::string text_within(std::vector<std::size_t>& widths) const;

  Row headings_;
  std::string layout_;
  std::vector<Row> rows_;
  std::vector<std::size_t> widths_;
};

}  // namespace ringside
