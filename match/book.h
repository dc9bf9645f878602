// The openings that games start from.
#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "engine/rules/game.h"

namespace ringside {

// Never empty. No game in it is over, and no two reach the same position.
using Book = std::vector<Game>;

// A book is held in memory, at nearly 1 KiB an opening.
inline constexpr std::size_t kMostOpenings = 250'000;

struct BookOptions {
  Variant variant = Variant::kStandard;  // every record is replayed in it
  // How many of a record's actions to take. Without it, all of them; but of a finished game, its placements.
  std::optional<std::size_t> length;
};

// Takes position strings, action lists and every other format of record. `name` is for errors.
Result<Book> read_book(std::istream& input, const std::string& name, const BookOptions& options);

// Tells books apart, in whatever format they were written: "4000 openings, 89ab...".
std::string fingerprint(const Book& book);

// The numbers below `count`, in an order that depends only on `seed`.
std::vector<std::size_t> shuffled(std::size_t count, std::uint64_t seed);

}  // namespace ringside
