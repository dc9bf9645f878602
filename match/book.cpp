#include "match/book.h"

#include <fmt/format.h>

#include <cstdlib>
#include <numeric>
#include <sstream>

#include "engine/rules/playout.h"
#include "engine/rules/position_string.h"
#include "engine/rules/symmetry.h"
#include "engine/support/digest.h"
#include "platform/files.h"
#include "platform/text.h"
#include "records/reader.h"
#include "records/sources.h"

extern "C" const char ringside_book_full_2_data[];
extern "C" const std::size_t ringside_book_full_2_size;
extern "C" const char ringside_book_full_1_data[];
extern "C" const std::size_t ringside_book_full_1_size;
extern "C" const char ringside_book_short_1_data[];
extern "C" const std::size_t ringside_book_short_1_size;

namespace ringside {
namespace {

Result<Game> opening_of(const Record& record, const BookOptions& options) {
  const Result<Position> start = Position::from_setup(record.game.start().setup(), Rules{options.variant});
  if (!start) return start.error();
  Game opening(*start);
  for (const Action action : record.game.actions()) {
    if (opening.position().is_over() || opening.actions().size() == options.length) break;
    if (const Status played = opening.play(action); !played) return played.error();
  }
  const bool is_finished = opening.position().is_over() || record.outcome() != Outcome::kNone;
  if (is_finished && !options.length) opening.keep_first(2 * kRingsPerSide - start->rings_placed());
  if (opening.position().is_over()) return Error{"the game is already over"};
  return opening;
}

}  // namespace

Result<Book> read_book(std::istream& input, const std::string& name, const BookOptions& options) {
  Book book;
  std::size_t count = 0;
  std::unordered_set<Key> positions;
  RecordReader reader(input, name, {options.variant, options.encoding});
  while (const std::optional<Result<Record>> record = reader.next()) {
    if (!*record) return record->error();
    Result<Game> opening = opening_of(**record, options);
    if (!opening) return Error{fmt::format("{}: {}", reader.place(), opening.error().message)};
    if (++count > kMostOpenings) return Error{fmt::format("{} has over {} openings", name, kMostOpenings)};
    // A repeated opening can give a repeated game, which would count as new evidence.
    if (!positions.insert(opening->position().key()).second) continue;
    book.push_back(std::move(*opening));
  }
  return book;
}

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
      {kShortBook, {ringside_book_short_1_data, ringside_book_short_1_size}},
  };
  std::optional<Book> newest;
  for (const Edition& edition : editions) {
    if (!equals_ignoring_case(edition.name, name)) continue;
    std::istringstream text{std::string(edition.text)};
    Result<Book> book = read_book(text, std::string(edition.name), {options.variant, options.length});
    if (!book || begun_with.empty() || fingerprint(*book) == begun_with) return book;
    if (!newest) newest = std::move(*book);
  }
  if (newest) return std::move(*newest);
  return Error{"the built-in books are builtin:full and builtin:short, not " + quote(name)};
}

Result<Book> load_book(const std::string& source, const BookOptions& options, std::string_view begun_with) {
  if (source.starts_with(kBuiltInPrefix)) return built_in_book(source, options, begun_with);
  const std::string path = games_file_of(source).string();
  Result<std::ifstream> file = open_input(path);
  return file ? read_book(*file, path, options) : file.error();
}

std::string fingerprint(const Book& book) {
  // It is stored, so it rests on the text forms, which never change, and not on Zobrist keys.
  std::uint64_t digest = 0;
  for (const Game& opening : book)
    digest = digest_of_text(to_string(opening.start()) + ' ' + to_string(opening.actions()) + '\n', digest);
  return fmt::format("{} openings, {:016x}", book.size(), digest);
}

std::vector<std::size_t> shuffled(std::size_t count, std::uint64_t seed) {
  std::vector<std::size_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  Random(seed).shuffle(order);
  return order;
}

Game BookMaker::random_opening() {
  Game game{Position(Rules{recipe_.variant})};
  while (std::ssize(game.actions()) < recipe_.length && !game.position().is_over()) {
    game.play(random_action(game.position(), random_)).or_throw();
  }
  return game;
}

Result<Game> BookMaker::next() {
  constexpr int kMostTries = 5000;
  for (int tries = 0; tries < kMostTries; ++tries) {
    Game game = random_opening();
    const Position& position = game.position();
    if (position.is_over() || position.removal_due() || !tried_.insert(canonical_key(position)).second)
      continue;
    engine_.set_position(position);
    const Result<SearchReport> report = engine_.search({.nodes = recipe_.nodes});
    if (!report) return report.error();
    const Score& score = report->lines.front().score;
    if (!score.mate && std::abs(score.centipoints) <= recipe_.margin) return game;
  }
  return Error{fmt::format("{} tries gave no new level opening", kMostTries)};
}

}  // namespace ringside
