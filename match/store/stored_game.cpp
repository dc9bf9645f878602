#include "match/store/stored_game.h"

#include <fmt/core.h>

#include <algorithm>
#include <istream>
#include <nlohmann/json.hpp>

#include "engine/rules/position_string.h"
#include "platform/text.h"

namespace ringside {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::uint64_t kFormat = 1;
constexpr std::string_view kEmptyBoard = "startpos";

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

bool result_follows(const StoredGame& stored) {
  const Position& last = stored.game.position();
  if (is_forfeit(stored.ending)) {
    return stored.outcome == Outcome::kWhiteWins || stored.outcome == Outcome::kBlackWins;
  }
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
  object["game"] = stored.number;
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
  return object.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Result<StoredGame> parse_stored_game(std::string_view line) try {
  // A stored game is flat, so anything nested is dropped as it is read.
  const auto is_flat = [](int depth, Json::parse_event_t, const Json&) { return depth <= 1; };
  const Json object = Json::parse(line, is_flat, false);
  if (!object.is_object()) return Error{"this is not a JSON object"};
  if (const std::uint64_t format = count_field(object, "format"); format != kFormat) {
    return Error{fmt::format("the game has format {}, and this version reads format {}", format, kFormat)};
  }
  StoredGame stored{.number = count_field(object, "game")};
  stored.names[Side::kWhite] = text_field(object, "white");
  stored.names[Side::kBlack] = text_field(object, "black");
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
  return {std::move(stored.game), std::move(stored.names), stored.outcome,
          std::string(to_string(stored.ending))};
}

// A line ends with LF, CRLF or CR, which is kept. It stops one byte past the longest line.
void StoredGameReader::read_line() {
  line_.clear();
  std::streambuf& input = *input_.rdbuf();
  while (line_.size() <= kLongestLine && input.sgetc() != EOF) {
    line_ += static_cast<char>(input.sbumpc());
    if (line_.back() == '\r' && input.sgetc() == '\n') line_ += static_cast<char>(input.sbumpc());
    if (has_line_end()) return;
  }
}

std::optional<Result<StoredGame>> StoredGameReader::next() {
  const auto on_this_line = [this](const std::string& cause) {
    return Error{fmt::format("line {}: {}", line_number_, cause)};
  };
  while (!has_ended_) {
    ++line_number_;
    has_ended_ = true;
    try {
      read_line();
    } catch (const std::ios::failure&) {
      return on_this_line("it cannot be read");
    }
    // Nothing more is read, since there may be no end to such a line.
    if (!has_line_end() && line_.size() > kLongestLine)
      return on_this_line(fmt::format("it is over {} bytes long", kLongestLine));
    has_ended_ = !has_line_end();
    const std::string_view line = trim(line_);
    if (has_ended_ && !line.empty() && is_cut_short(line)) break;
    intact_size_ += line_.size();
    if (line.empty()) continue;
    Result<StoredGame> stored = parse_stored_game(line);
    return stored ? std::move(stored) : on_this_line(stored.error().message);
  }
  return std::nullopt;
}

}  // namespace ringside
