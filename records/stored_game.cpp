#include "records/stored_game.h"

#include <fmt/format.h>

#include <algorithm>
#include <istream>
#include <limits>
#include <nlohmann/json.hpp>

#include "engine/rules/position_string.h"
#include "platform/text.h"
#include "records/date.h"

namespace ringside {
namespace {

using Json = nlohmann::ordered_json;
using ExactMilliseconds = std::chrono::duration<double, std::milli>;

constexpr std::uint64_t kFormat = 1;
constexpr std::string_view kEmptyBoard = "startpos";
constexpr int kLargestNote = std::numeric_limits<int>::max();

// The readers of single fields throw std::runtime_error.
const std::string& text_field(const Json& object, const char* key) {
  const auto field = object.find(key);
  if (field == object.end() || !field->is_string())
    throw std::runtime_error(fmt::format("'{}' must be text", key));
  return field->get_ref<const std::string&>();
}

std::uint64_t count_field(const Json& object, const char* key) {
  const auto field = object.find(key);
  if (field == object.end() || !field->is_number_unsigned()) {
    throw std::runtime_error(fmt::format("'{}' must be a whole number", key));
  }
  return field->get<std::uint64_t>();
}

const std::string& time_field(const Json& object, const char* key) {
  constexpr std::string_view kForm = "0000-00-00T00:00:00Z";
  const std::string& text = text_field(object, key);
  const auto fits = [](char letter, char form) {
    return form == '0' ? letter >= '0' && letter <= '9' : letter == form;
  };
  if (std::ranges::equal(text, kForm, fits)) return text;
  throw std::runtime_error(fmt::format("'{}' must be a time like {}", key, kForm));
}

template <typename Choice, std::size_t Count>
Choice choice_field(const Json& object, const char* key, const std::array<std::string_view, Count>& names) {
  const std::string& name = text_field(object, key);
  const auto found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) throw std::runtime_error(fmt::format("{} is no {}", quote(name), key));
  return static_cast<Choice>(found - names.begin());
}

Game replay(const Json& object) {
  const Rules rules{parse_variant(text_field(object, "variant")).or_throw()};
  const std::string& start = text_field(object, "start");
  Game game(start == kEmptyBoard ? Position(rules) : parse_position(start, rules).or_throw());
  for (const std::string_view token : split_words(text_field(object, "actions"))) {
    game.play(parse_action(token).or_throw()).or_throw();
  }
  return game;
}

// Empty if it is not there.
const Json& list_field(const Json& object, const char* key) {
  static const Json kNone = Json::array();
  const auto field = object.find(key);
  if (field == object.end()) return kNone;
  if (!field->is_array()) throw std::runtime_error(fmt::format("'{}' must be a list", key));
  return *field;
}

std::string text_entry(const Json& entry, const char* key) {
  if (!entry.is_string()) throw std::runtime_error(fmt::format("'{}' must hold text", key));
  return entry.get<std::string>();
}

double number_entry(const Json& entry, const char* key) {
  if (!entry.is_number() || entry.get<double>() < 0 || entry.get<double>() > kLargestNote)
    throw std::runtime_error(fmt::format("'{}' must hold numbers from 0 to {}", key, kLargestNote));
  return entry.get<double>();
}

// Three lists take a third of the room that a list of objects would.
void write_notes(const std::vector<ActionNote>& notes, Json& object) {
  for (const ActionNote& note : notes) {
    object["scores"].push_back(note.score.empty() ? Json() : Json(note.score));
    object["depths"].push_back(note.depth ? Json(*note.depth) : Json());
    object["times_ms"].push_back(note.time ? Json(ExactMilliseconds(*note.time).count()) : Json());
  }
}

std::vector<ActionNote> read_notes(const Json& object, std::size_t action_count) {
  const Json& scores = list_field(object, "scores");
  const Json& depths = list_field(object, "depths");
  const Json& times = list_field(object, "times_ms");
  if (scores.empty() && depths.empty() && times.empty()) return {};
  if (scores.size() != action_count || depths.size() != action_count || times.size() != action_count)
    throw std::runtime_error("'scores', 'depths' and 'times_ms' must have an entry for each action");
  std::vector<ActionNote> notes(action_count);
  for (std::size_t index = 0; index < action_count; ++index) {
    ActionNote& note = notes[index];
    if (!scores[index].is_null()) note.score = text_entry(scores[index], "scores");
    if (!depths[index].is_null()) note.depth = static_cast<int>(number_entry(depths[index], "depths"));
    if (times[index].is_null()) continue;
    note.time = std::chrono::round<std::chrono::microseconds>(
        ExactMilliseconds(number_entry(times[index], "times_ms")));
  }
  return notes;
}

bool result_follows(const StoredGame& stored) {
  const Position& last = stored.game.position();
  if (is_forfeit(stored.ending)) {
    return stored.outcome == Outcome::kWhiteWins || stored.outcome == Outcome::kBlackWins;
  }
  if (stored.ending == MatchEnding::kAdjudication) return !last.is_over() && stored.outcome != Outcome::kNone;
  return last.is_over() && stored.outcome == last.outcome() && stored.ending == match_ending_of(last);
}

}  // namespace

MatchEnding match_ending_of(const Position& last) {
  if (last.ending() == Ending::kRings) return MatchEnding::kRings;
  return last.ending() == Ending::kMarkers ? MatchEnding::kMarkers : MatchEnding::kBlocked;
}

std::string to_stored_line(const StoredGame& stored) {
  const Game& game = stored.game;
  Json object;
  object["format"] = kFormat;
  object["game"] = stored.slot;
  if (stored.round > 0) object["round"] = stored.round;
  if (!stored.ended.empty()) object["ended"] = stored.ended;
  object["white"] = stored.names[Side::kWhite];
  object["black"] = stored.names[Side::kBlack];
  object["result"] = result_text(stored.outcome);
  object["ending"] = to_string(stored.ending);
  object["cause"] = stored.cause;
  object["variant"] = to_string(game.start().rules().variant);
  object["start"] = game.starts_from_empty_board() ? std::string(kEmptyBoard) : to_string(game.start());
  object["opening"] = stored.opening_length;
  object["white_ms"] = stored.time_used[Side::kWhite].count();
  object["black_ms"] = stored.time_used[Side::kBlack].count();
  object["actions"] = to_string(game.actions());
  write_notes(stored.notes, object);
  if (!stored.last_errors.empty()) object["stderr"] = stored.last_errors;
  return object.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Result<StoredGame> parse_stored_game(std::string_view line) try {
  // A stored game holds nothing deeper than a list, so anything deeper is dropped as it is read.
  const auto is_shallow = [](int depth, Json::parse_event_t, const Json&) { return depth <= 2; };
  const Json object = Json::parse(line, is_shallow, false);
  if (!object.is_object()) return Error{"this is not a JSON object"};
  if (const std::uint64_t format = count_field(object, "format"); format != kFormat) {
    return Error{fmt::format("the game has format {}, and this version reads format {}", format, kFormat)};
  }
  StoredGame stored{.slot = count_field(object, "game")};
  stored.names[Side::kWhite] = text_field(object, "white");
  stored.names[Side::kBlack] = text_field(object, "black");
  if (object.contains("round")) stored.round = count_field(object, "round");
  if (object.contains("ended")) stored.ended = time_field(object, "ended");
  stored.game = replay(object);
  stored.opening_length = count_field(object, "opening");
  stored.outcome = choice_field<Outcome>(object, "result", kResultTexts);
  stored.ending = choice_field<MatchEnding>(object, "ending", kMatchEndingNames);
  stored.cause = text_field(object, "cause");
  stored.time_used[Side::kWhite] = std::chrono::milliseconds(count_field(object, "white_ms"));
  stored.time_used[Side::kBlack] = std::chrono::milliseconds(count_field(object, "black_ms"));
  if (stored.opening_length > stored.game.actions().size())
    return Error{"the opening is longer than the game"};
  if (!result_follows(stored)) return Error{"the result and the ending do not follow from the actions"};
  stored.notes = read_notes(object, stored.game.actions().size());
  for (const Json& entry : list_field(object, "stderr"))
    stored.last_errors.push_back(text_entry(entry, "stderr"));
  return stored;
} catch (const std::runtime_error& error) {
  return Error{error.what()};
}

bool is_cut_short(std::string_view line) {
  // A power cut can leave zeros where the rest should be.
  line = line.substr(0, line.find_last_not_of('\0') + 1);
  if (!line.starts_with('{')) return line.empty();
  try {
    [[maybe_unused]] const Json whole = Json::parse(line);
  } catch (const Json::parse_error& error) {
    return error.byte > line.size();
  } catch (const Json::out_of_range&) {
    return false;
  }
  return false;
}

Record record_of(StoredGame stored) {
  Record record{.game = std::move(stored.game),
                .names = std::move(stored.names),
                .declared_outcome = stored.outcome,
                .declared_termination = std::string(to_string(stored.ending)),
                .opening_length = stored.opening_length,
                .action_notes = std::move(stored.notes),
                .slot = stored.slot};
  if (stored.round != 0) record.set_tag("Round", std::to_string(stored.round));
  if (!stored.ended.empty()) set_date(record, stored.ended, DateForms::kOfficial);
  return record;
}

std::optional<Result<StoredGame>> StoredGameReader::next() {
  const auto on_line = [](std::uint64_t number, const std::string& cause) {
    return Error{fmt::format("line {}: {}", number, cause)};
  };
  while (!has_ended_) {
    has_ended_ = true;
    std::optional<TextLine> line;
    try {
      line = lines_.next(input_);
    } catch (const std::ios::failure&) {
      return on_line(lines_.line_number() + 1, "it cannot be read");
    }
    intact_size_ = lines_.size();
    if (!line) break;
    // Nothing more is read, since there may be no end to such a line.
    if (line->is_too_long)
      return on_line(lines_.line_number(), fmt::format("it is over {} bytes long", kLongestLine));
    const std::string_view text = trim(line->text);
    if (!line->is_ended && !text.empty() && is_cut_short(text)) {
      intact_size_ = line->start;
      break;
    }
    has_ended_ = false;
    if (text.empty()) continue;
    Result<StoredGame> stored = parse_stored_game(text);
    return stored ? std::move(stored) : on_line(lines_.line_number(), stored.error().message);
  }
  return std::nullopt;
}

}  // namespace ringside
