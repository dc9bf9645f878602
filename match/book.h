// The openings that games start from: read from a file, built in, or made.
#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "engine/engine.h"
#include "engine/rules/game.h"
#include "engine/support/random.h"

namespace ringside {

// Never empty. No game in it is over, and no two reach the same position.
using Book = std::vector<Game>;

// A book is held in memory, at nearly 1 KiB an opening.
inline constexpr std::size_t kMostOpenings = 250'000;

struct BookOptions {
  Variant variant = Variant::kStandard;  // every record is replayed in it
  // How many of a record's actions to take. Without it, all of them; but of a finished game, its placements.
  std::optional<std::size_t> length;
  std::string encoding;  // of a file, as in ReadOptions
};

// Takes position strings, action lists and every other format of record. `name` is for errors.
Result<Book> read_book(std::istream& input, const std::string& name, const BookOptions& options);

// No file's name is taken for one of these.
inline constexpr std::string_view kBuiltInPrefix = "builtin:";
inline constexpr std::string_view kDefaultBook = "builtin:full";
inline constexpr std::string_view kShortBook = "builtin:short";

// The newest edition of the book, or an older one if that has the fingerprint `begun_with`: a tournament
// keeps its openings.
Result<Book> built_in_book(std::string_view name, const BookOptions& options,
                           std::string_view begun_with = "");

// `source` is a built-in book's name, a file, or a tournament's folder.
Result<Book> load_book(const std::string& source, const BookOptions& options,
                       std::string_view begun_with = "");

// Tells books apart, in whatever format they were written: "4000 openings, 89ab...".
std::string fingerprint(const Book& book);

// The numbers below `count`, in an order that depends only on `seed`.
std::vector<std::size_t> shuffled(std::size_t count, std::uint64_t seed);

struct BookRecipe {
  int length = 2 * kRingsPerSide;  // in actions
  std::uint64_t nodes = 20'000;    // for judging each candidate
  int margin = 30;                 // the largest score to accept, in centipoints
  Variant variant = Variant::kStandard;
  std::uint64_t seed = 1;
};

// Plays random actions, and keeps the games that the engine finds level. No symmetry of the board maps the
// end of one opening onto the end of another.
class BookMaker {
 public:
  BookMaker(Engine& engine, const BookRecipe& recipe)
      : engine_(engine), recipe_(recipe), random_(recipe.seed) {}

  // Fails once new level openings have become too rare to find.
  Result<Game> next();

 private:
  Game random_opening();

  Engine& engine_;
  BookRecipe recipe_;
  Random random_;
  std::unordered_set<Key> tried_;
};

}  // namespace ringside
