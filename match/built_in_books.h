// The books that the program carries.
#pragma once

#include <string_view>

#include "match/book.h"

namespace ringside {

// No file's name is taken for one of these.
inline constexpr std::string_view kBuiltInPrefix = "builtin:";
inline constexpr std::string_view kDefaultBook = "builtin:full";

// The newest edition of the book, or an older one if that has the fingerprint `begun_with`: a tournament
// keeps its openings.
Result<Book> built_in_book(std::string_view name, const BookOptions& options,
                           std::string_view begun_with = "");

}  // namespace ringside
