#include "match/built_in_books.h"

#include <cstddef>
#include <optional>
#include <sstream>
#include <string>

#include "platform/text.h"

extern "C" const char ringside_book_full_2_data[];
extern "C" const std::size_t ringside_book_full_2_size;
extern "C" const char ringside_book_full_1_data[];
extern "C" const std::size_t ringside_book_full_1_size;
extern "C" const char ringside_book_short_1_data[];
extern "C" const std::size_t ringside_book_short_1_size;

namespace ringside {

Result<Book> built_in_book(std::string_view name, const BookOptions& options, std::string_view begun_with) {
  struct Edition {
    std::string_view name;
    std::string_view text;
  };
  // The files in books/, each book's newest first. Stored tournaments rest on them, so none is ever changed
  // or removed: a book that is made afresh is a new file, with a line here.
  const Edition editions[] = {
      // ringside book --count 4000
      {kDefaultBook, {ringside_book_full_2_data, ringside_book_full_2_size}},
      {kDefaultBook, {ringside_book_full_1_data, ringside_book_full_1_size}},
      // ringside book --length 2 --count 618 --margin 10000 --nodes 1
      {"builtin:short", {ringside_book_short_1_data, ringside_book_short_1_size}},
  };
  std::optional<Book> newest;
  for (const Edition& edition : editions) {
    if (!equals_ignoring_case(edition.name, name)) continue;
    std::istringstream text{std::string(edition.text)};
    Result<Book> book = read_book(text, std::string(edition.name), options);
    if (!book || begun_with.empty() || fingerprint(*book) == begun_with) return book;
    if (!newest) newest = std::move(*book);
  }
  if (newest) return std::move(*newest);
  return Error{"the built-in books are builtin:full and builtin:short, not " + quote(name)};
}

}  // namespace ringside
