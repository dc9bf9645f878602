// The game log of Board Game Arena, as a player copies it from the page.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>

#include "platform/text.h"
#include "records/date.h"
#include "records/formats.h"
#include "records/record_text.h"

namespace ringside {
namespace {

enum class Deed : std::uint8_t {
  kPlaceRing,
  kPlaceMarker,
  kMoveRing,
  kRemove,
  kTakeBack,
  kRestart,
  kConcede,
  kEnd
};

struct Phrase {
  std::string_view text;
  Deed deed;
};

constexpr std::array<Phrase, 9> kPhrases = {{
    {" places a ring on ", Deed::kPlaceRing},
    {" places a marker on ", Deed::kPlaceMarker},
    {" moves a ring from ", Deed::kMoveRing},
    {" removes a row of markers from ", Deed::kRemove},
    {" removes a ring from ", Deed::kRemove},
    {" takes back their last move", Deed::kTakeBack},
    {" restarts their turn", Deed::kRestart},
    {" concedes ", Deed::kConcede},
    {" has removed ", Deed::kEnd},
}};

constexpr std::string_view kEndOfGame = "end of game";

constexpr std::string_view kNotEnglish =
    "this is not a move in English: copy the log with Board Game Arena's language set to English";

struct Entry {
  Written written;
  std::string player;
  Deed deed = Deed::kPlaceRing;
  std::string points;  // "e6", or "e6-d6"
  bool move_taken_back = false;
};

struct Header {
  std::int64_t number = 0;
  std::string_view time;  // with the date, on the first entry of each day
  std::string_view rest;  // the entry, where it was pasted on the same line
};

// "Move 12 : 4/9/2026 4:14:22 PM", with any word for "Move".
std::optional<Header> parse_header(std::string_view line) {
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos) return std::nullopt;
  const std::vector<std::string_view> label = split_words(line.substr(0, colon));
  if (label.size() != 2) return std::nullopt;
  const auto number = parse_integer(label[1], "", 0, std::numeric_limits<int>::max());
  if (!number) return std::nullopt;
  const std::string_view after = line.substr(colon + 1);
  for (const std::string_view word : split_words(after)) {
    const bool is_time = word.find_first_not_of("0123456789:/.-,") == std::string_view::npos ||
                         equals_ignoring_case(word, "am") || equals_ignoring_case(word, "pm");
    const auto start = static_cast<std::size_t>(word.data() - after.data());
    if (!is_time) return Header{*number, trim(after.substr(0, start)), after.substr(start)};
  }
  return Header{*number, trim(after), {}};
}

std::string points_in(std::string_view text) {
  std::vector<std::string_view> words = split_words(text.substr(0, text.find('.')));
  if (words.empty()) return "";
  return words.size() > 2 && words[1] == "to" ? fmt::format("{}-{}", words[0], words[2])
                                              : std::string(words[0]);
}

std::optional<Entry> parse_entry(std::string_view text, std::size_t line) {
  const std::string lower = to_lower(text);
  if (trim(lower) == kEndOfGame) return Entry{.deed = Deed::kEnd};
  for (const Phrase& phrase : kPhrases) {
    const std::size_t start = lower.rfind(phrase.text);
    if (start == std::string::npos) continue;
    return Entry{.written = {line, std::string(text)},
                 .player = std::string(trim(text.substr(0, start))),
                 .deed = phrase.deed,
                 .points = points_in(std::string_view(lower).substr(start + phrase.text.size()))};
  }
  return std::nullopt;
}

// How much of a line that can close a log is its own. `line` is in lower case.
std::size_t length_of_closing_entry(std::string_view line) {
  constexpr std::string_view kRings = " rings";
  if (line.starts_with(kEndOfGame)) return kEndOfGame.size();
  const std::size_t rings = line.find(kRings, line.find(" has removed "));
  return rings == line.npos ? line.size() : rings + kRings.size();
}

// The first word is a player's name, which may look like anything.
bool names_a_point(std::string_view text) {
  const std::vector<std::string_view> words = split_words(text);
  return !words.empty() && std::any_of(words.begin() + 1, words.end(),
                                       [](std::string_view word) { return parse_point(word).has_value(); });
}

// Takes the entries of one game from a log that may run either way.
class LogCollector {
 public:
  std::vector<Entry> collect(RecordLines& lines, RecordBuilder& builder) {
    for (auto line = lines.peek(); line; lines.pass(line->size()), line = lines.peek()) {
      line = before_next_game(*line, length_of_closing_entry(to_lower(*line)));
      const std::string plain = without_typography(*line);
      const std::optional<Header> header = parse_header(plain);
      const std::string_view text = header ? header->rest : plain;
      if (header && header->rest.empty() && heads_next_game(*header)) break;
      if (std::optional<Entry> entry = parse_entry(text, lines.number())) {
        if (opens_next_game(entry->deed)) break;
        has_end_ = has_end_ || entry->deed == Deed::kEnd;
        if (entry->deed != Deed::kEnd) builder.begin(lines.number());
        has_ring_moves_ = has_ring_moves_ || entry->deed == Deed::kMoveRing;
        if (entry->deed != Deed::kEnd) entries_.push_back(std::move(*entry));
      } else if (opens_other_format(*line, Format::kBga)) {
        break;
      } else if (!numbers_.empty() && names_a_point(text)) {
        builder.fail({lines.number(), std::string(text)}, kNotEnglish);
      }
      if (header) take_header(*header, builder.record());
    }
    if (is_newest_first()) std::ranges::reverse(entries_);
    return std::move(entries_);
  }

  // Whether the log says that the game is over.
  bool has_end() const { return has_end_; }

 private:
  // The game's date is that of its earliest entry that has one.
  void take_header(const Header& header, Record& record) {
    numbers_.push_back(header.number);
    const std::string_view first_word = header.time.substr(0, header.time.find(' '));
    if (first_word.empty() || contains(first_word, ":") || header.number > dated_number_) return;
    dated_number_ = header.number;
    set_date(record, header.time, DateForms::kBga);
  }

  // Where the numbers start again.
  bool heads_next_game(const Header& header) const {
    return has_ring_moves_ && numbers_.size() >= 2 && !is_newest_first() && header.number < numbers_.back();
  }

  bool is_newest_first() const {
    if (numbers_.size() >= 2) return numbers_[0] > numbers_[1];
    return !entries_.empty() && entries_.front().deed != Deed::kPlaceRing;
  }

  bool opens_next_game(Deed deed) const {
    if (!has_ring_moves_) return false;
    if (!is_newest_first()) return deed == Deed::kPlaceRing;
    return entries_.back().deed == Deed::kPlaceRing && deed != Deed::kPlaceRing && deed != Deed::kTakeBack &&
           deed != Deed::kRestart;
  }

  std::vector<Entry> entries_;
  std::vector<std::int64_t> numbers_;
  std::int64_t dated_number_ = std::numeric_limits<std::int64_t>::max();
  bool has_ring_moves_ = false;
  bool has_end_ = false;
};

std::vector<Entry> without_undone(std::vector<Entry> entries, RecordBuilder& builder) {
  std::vector<Entry> kept;
  for (Entry& entry : entries) {
    const auto last_is_theirs = [&] { return !kept.empty() && kept.back().player == entry.player; };
    if (entry.deed == Deed::kRestart) {
      while (last_is_theirs()) kept.pop_back();
    } else if (entry.deed != Deed::kTakeBack) {
      kept.push_back(std::move(entry));
    } else if (last_is_theirs()) {
      const bool was_move = kept.back().deed == Deed::kMoveRing;
      kept.pop_back();
      if (was_move && !kept.empty()) kept.back().move_taken_back = true;
    } else {
      builder.fail(entry.written, "the player has nothing to take back");
    }
  }
  return kept;
}

std::optional<Side> seat(const std::string& player, PerSide<std::string>& names) {
  for (const Side side : kSides) {
    if (names[side].empty()) names[side] = player;
    if (names[side] == player) return side;
  }
  return std::nullopt;
}

// A ring move is two entries: its marker, and then the ring. A game may stop between them.
void check_marker(const Entry& marker, const Entry* next, RecordBuilder& builder) {
  if (next != nullptr && next->deed == Deed::kMoveRing && next->points.starts_with(marker.points + '-'))
    return;
  if (marker.move_taken_back) {
    builder.fail(marker.written, "the move is half undone: the ring was taken back, but not this marker");
  } else if (next != nullptr && next->deed != Deed::kConcede) {
    builder.fail(marker.written, "the move is half made: no ring moves from this marker");
  }
}

void replay(const std::vector<Entry>& entries, RecordBuilder& builder) {
  for (std::size_t index = 0; index < entries.size(); ++index) {
    const Entry& entry = entries[index];
    const std::optional<Side> side = seat(entry.player, builder.record().names);
    if (!side) return builder.fail(entry.written, "the game already has two other players");
    if (entry.deed == Deed::kPlaceMarker) {
      check_marker(entry, index + 1 < entries.size() ? &entries[index + 1] : nullptr, builder);
    } else if (entry.deed == Deed::kConcede) {
      builder.forfeit(*side, kResignation);
    } else {
      builder.play(entry.written, *side,
                   parse_action((entry.deed == Deed::kRemove ? "x" : "") + entry.points));
    }
  }
}

// A log does not name its variant, but only a blitz game ends with its first ring.
void explain_end(RecordBuilder& builder) {
  Record& record = builder.record();
  if (!builder.has_begun() || record.outcome() != Outcome::kNone) return;
  if (!end_under({Variant::kBlitz}, record.game))
    return builder.warn(builder.first_line(), "the log ends this game without saying who won");
  Game blitz(Position(Rules{Variant::kBlitz}));
  for (const Action action : record.game.actions()) blitz.play(action).or_throw();
  record.game = std::move(blitz);
}

}  // namespace

bool looks_like_bga_log(std::string_view line) {
  const std::string plain = to_lower(without_typography(line));
  const std::optional<Header> header = parse_header(plain);
  if (header && header->rest.empty() && contains(header->time, ":") && trim(plain).starts_with("move "))
    return true;
  if (trim(plain) == kEndOfGame) return true;
  const std::optional<Entry> entry = parse_entry(plain, 0);
  return entry && entry->deed != Deed::kConcede && entry->deed != Deed::kEnd;
}

bool looks_like_bga_header(std::string_view line) {
  return std::ranges::count(line, ':') >= 2 && parse_header(without_typography(line));
}

void read_bga_log(RecordLines& lines, RecordBuilder& builder) {
  LogCollector collector;
  replay(without_undone(collector.collect(lines, builder), builder), builder);
  if (collector.has_end()) explain_end(builder);
}

}  // namespace ringside
