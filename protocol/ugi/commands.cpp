#include "protocol/ugi/commands.h"

#include <algorithm>

#include "engine/rules/legality.h"
#include "engine/rules/perft.h"
#include "engine/rules/position_string.h"
#include "platform/text.h"

namespace ringside::ugi {
namespace {

// Thirty years.
constexpr std::int64_t kLongestTime = 1'000'000'000'000;
constexpr std::int64_t kLargestCount = 1'000'000;

struct NumberField {
  std::string_view name;
  std::int64_t min;
  std::int64_t max;
  void (*store)(GoCommand&, std::int64_t);
};

constexpr NumberField kNumberFields[] = {
    {"p1time", -kLongestTime, kLongestTime,
     [](GoCommand& go, std::int64_t time) { go.limits.clock[Side::kWhite] = Milliseconds(time); }},
    {"p2time", -kLongestTime, kLongestTime,
     [](GoCommand& go, std::int64_t time) { go.limits.clock[Side::kBlack] = Milliseconds(time); }},
    {"p1inc", 0, kLongestTime,
     [](GoCommand& go, std::int64_t time) { go.limits.increment[Side::kWhite] = Milliseconds(time); }},
    {"p2inc", 0, kLongestTime,
     [](GoCommand& go, std::int64_t time) { go.limits.increment[Side::kBlack] = Milliseconds(time); }},
    {"movetime", -kLongestTime, kLongestTime,
     [](GoCommand& go, std::int64_t time) { go.limits.move_time = Milliseconds(time); }},
    {"movestogo", 0, kLargestCount,
     [](GoCommand& go, std::int64_t count) { go.limits.moves_to_go = static_cast<int>(count); }},
    {"depth", -kLargestCount, kLargestCount,
     [](GoCommand& go, std::int64_t depth) { go.limits.depth = static_cast<int>(depth); }},
    {"mate", 0, kLargestCount,
     [](GoCommand& go, std::int64_t actions) { go.limits.mate = static_cast<int>(actions); }},
    {"nodes", 0, INT64_MAX, [](GoCommand& go, std::int64_t nodes) { go.limits.nodes = nodes; }},
    {"perft", 0, kMaxPerftDepth,
     [](GoCommand& go, std::int64_t depth) { go.perft_depth = static_cast<int>(depth); }},
};

const NumberField* find_number_field(std::string_view word) {
  const auto* found =
      std::find_if(std::begin(kNumberFields), std::end(kNumberFields),
                   [word](const NumberField& field) { return equals_ignoring_case(field.name, word); });
  return found == std::end(kNumberFields) ? nullptr : found;
}

std::size_t place_of(Words words, std::string_view keyword) {
  const auto is_keyword = [keyword](std::string_view word) { return equals_ignoring_case(word, keyword); };
  return std::find_if(words.begin(), words.end(), is_keyword) - words.begin();
}

// The words with the white space between them as it was sent.
std::string_view text_of(Words words) {
  return words.empty() ? std::string_view() : std::string_view(words.front().begin(), words.back().end());
}

}  // namespace

Result<GoCommand> parse_go(Words words, const Position& position) {
  GoCommand go;
  Limits& limits = go.limits;
  bool listing_actions = false;
  for (std::size_t index = 0; index < words.size(); ++index) {
    const std::string word = to_lower(words[index]);
    if (const NumberField* field = find_number_field(word)) {
      if (++index == words.size()) return Error{word + " needs a number"};
      const Result<std::int64_t> number = parse_integer(words[index], word, field->min, field->max);
      if (!number) return number.error();
      field->store(go, *number);
    } else if (word == "infinite") {
      limits.infinite = true;
    } else if (word == "ponder") {
      limits.ponder = true;
    } else if (word == "searchmoves") {
      listing_actions = true;
    } else if (listing_actions) {
      const Result<Action> action = parse_legal_action(position, word);
      if (!action) return Error{"searchmoves: " + action.error().message};
      limits.search_moves.push_back(*action);
    } else {
      return Error{"go does not know " + quote(words[index])};
    }
  }
  if (listing_actions && limits.search_moves.empty()) return Error{"searchmoves needs at least one action"};
  // Someone who sends only the other side's clock expects an answer, not an endless search.
  if (limits.is_endless(position.actor()) && limits.clock[opponent(position.actor())]) {
    limits.clock[position.actor()] = Milliseconds(0);
  }
  return go;
}

Result<Position> parse_position_command(Words words, Rules rules) {
  const std::size_t moves = place_of(words, "moves");
  Result<Position> start = Error{"position needs startpos or fen P, then optionally moves A..."};
  if (moves == 1 && equals_ignoring_case(words[0], "startpos")) start = Position(rules);
  if (moves >= 1 && equals_ignoring_case(words[0], "fen"))
    start = parse_position(text_of(words.subspan(1, moves - 1)), rules);
  if (!start || moves == words.size()) return start;
  return play_tokens(*start, words.subspan(moves + 1));
}

Result<SetOptionCommand> parse_set_option(Words words) {
  const std::size_t value = place_of(words, "value");
  if (value < 2 || !equals_ignoring_case(words[0], "name")) return Error{"setoption needs name N value V"};
  SetOptionCommand command{text_of(words.subspan(1, value - 1)),
                           text_of(words.subspan(std::min(value + 1, words.size())))};
  if (command.value == "<empty>") command.value = {};
  return command;
}

}  // namespace ringside::ugi
