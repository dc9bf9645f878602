#include <algorithm>
#include <sstream>

#include "match/book.h"
#include "match/manifest.h"
#include "match/report.h"
#include "records/reader.h"
#include "records/writer.h"
#include "tests/fuzz/targets/targets.h"

namespace ringside::fuzz {

void record(std::string_view input) {
  std::istringstream lines{std::string(input)};
  RecordReader reader(lines, "record");
  while (const std::optional<Result<Record>> next = reader.next()) {
    const Result<Record>& found = *next;
    if (!found) continue;
    for (const RecordFormat format : {RecordFormat::kActions, RecordFormat::kOfficial, RecordFormat::kSgf}) {
      const Result<std::string> text = write_record(*found, format);
      if (!text) continue;
      const std::vector<Result<Record>> again = read_records(*text);
      require(again.size() == 1 && again[0] && again[0]->game == found->game, "this reads back:\n" + *text);
      if (format == RecordFormat::kActions) continue;
      const Result<std::string> second = write_record(*again[0], format);
      require(second && std::ranges::count(*second, '(') == std::ranges::count(*text, '('),
              "these variations read back:\n" + *text);
    }
  }
}

void book(std::string_view input) {
  for (const BookOptions& options : {BookOptions{}, BookOptions{Variant::kBlitz, 12}}) {
    std::istringstream text{std::string(input)};
    const Result<Book> openings = read_book(text, "book", options);
    if (!openings) continue;
    require(!openings->empty(), "a book has an opening");
    for (const Game& opening : *openings) require(!opening.position().is_over(), "an opening can be played");
  }
}

// A word on each line.
void match_keys(std::string_view input) {
  std::vector<std::string> words;
  std::istringstream lines{std::string(input)};
  for (std::string word; std::getline(lines, word);) words.push_back(word);
  if (const auto players = parse_players({words, {}}, {"cmd=engine"})) {
    parse_player(players->front().keys).or_throw();
  }
  const Result<Keys> keys = parse_keys(words);
  if (const Result<Sprt> sprt = keys ? parse_sprt(*keys) : keys.error())
    parse_sprt(keys_of(*sprt)).or_throw();
  if (const Result<Shard> shard = parse_shard(input)) parse_shard(to_string(*shard)).or_throw();
}

// A manifest on the first line, and then the games file.
void tournament(std::string_view input) {
  constexpr std::uint64_t kMostGamesToTally = 100'000;
  std::istringstream lines{std::string(input)};
  std::string first;
  std::getline(lines, first);
  record(input.substr(first.size()));

  const Result<Manifest> manifest = parse_manifest(first);
  if (!manifest) return;
  require(!difference(parse_manifest(to_json(*manifest)).or_throw(), *manifest), "a manifest reads back");
  if (Schedule(manifest->tournament).slot_count() > kMostGamesToTally) return;
  Standings standings(manifest->tournament, !manifest->shard.is_whole());
  StoredGameReader games(lines);
  while (const std::optional<Result<StoredGame>> stored = games.next()) {
    if (!*stored) continue;
    require(parse_stored_game(to_stored_line(**stored)).or_throw() == **stored, "a stored game reads back");
    static_cast<void>(standings.add(**stored));
  }
  text_report(standings, manifest->shard);
  json_report(standings);
  html_report(standings);
}

}  // namespace ringside::fuzz
