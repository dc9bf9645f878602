#include "match/book.h"

#include <fmt/format.h>

#include <numeric>
#include <unordered_set>

#include "engine/rules/position_string.h"
#include "engine/support/random.h"
#include "match/digest.h"
#include "records/game_reader.h"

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
  GameReader reader(input, name, options.variant);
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

}  // namespace ringside
