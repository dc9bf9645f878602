// What the server and the client of the COL333 course print during a game, and bare lists of its turns.

#include <algorithm>

#include "platform/text.h"
#include "records/col333_notation.h"
#include "records/formats.h"
#include "records/record_text.h"

namespace ringside {
namespace {

struct LogLine {
  enum class Kind : std::uint8_t { kOther, kStart, kTurn, kLastTurn, kForfeit, kRefusal, kScores, kBroken };
  // A bare line is a turn of a list, or something that a bot printed.
  enum class Writer : std::uint8_t { kBare, kServer, kClient };

  Kind kind = Kind::kOther;
  std::string_view text;  // the turn, or the reason for a forfeit
  Writer writer = Writer::kBare;
};

// The server's messages are flat objects of plain strings, with other text around them.
std::optional<std::string_view> field_of(std::string_view message, std::string_view quoted_key) {
  const std::size_t key = message.find(quoted_key);
  if (key == std::string_view::npos) return std::nullopt;
  const std::size_t opening = message.find('"', key + quoted_key.size());
  if (opening == std::string_view::npos) return std::nullopt;
  const std::string_view rest = message.substr(opening + 1);
  const std::size_t closing = find_unescaped(rest, "\"");
  if (closing == std::string_view::npos) return std::nullopt;
  // A bot's line end may be passed on as "\n".
  return rest.substr(0, std::min(closing, rest.find('\\')));
}

// A game that could not be started is nobody's loss.
LogLine forfeit_for(std::string_view reason) {
  return contains(reason, "initialization") ? LogLine{} : LogLine{LogLine::Kind::kForfeit, reason};
}

LogLine classify_message(std::string_view message) {
  const auto action = field_of(message, "\"action\"");
  const auto data = field_of(message, "\"data\"");
  if (!action || !data) return {LogLine::Kind::kBroken};
  const std::string_view meta = field_of(message, "\"meta\"").value_or("");
  if (action == "killproc" || (action == "finish" && contains(meta, "timeout"))) return forfeit_for(meta);
  if (action == "init") return {LogLine::Kind::kStart};
  return {action == "finish" ? LogLine::Kind::kLastTurn : LogLine::Kind::kTurn, *data};
}

bool is_turn(std::string_view text) {
  const std::vector<std::string_view> words = split_words(text);
  return words.size() >= 2 && (words[0] == "p" || words[0] == "s" || words[0] == "rs") &&
         is_digit(words[1][0]);
}

// A bot's output may leave its line open, so the client's words need not start one.
LogLine classify_console_line(std::string_view line) {
  if (contains(line, "you are player")) return {LogLine::Kind::kStart};
  if (contains(line, "opponent's score :")) return {LogLine::Kind::kScores};
  for (const std::string_view lead :
       {"you played", "player 1 played", "player 2 played", "the other player played"}) {
    const std::size_t start = line.rfind(lead);
    if (start == std::string_view::npos) continue;
    const std::string_view rest = trim(line.substr(start + lead.size()));
    if (rest.starts_with(':')) return {LogLine::Kind::kTurn, trim(rest.substr(1))};
    if (lead.starts_with("the") && is_turn(rest)) return {LogLine::Kind::kTurn, rest};
  }
  if (contains(line, "invalid move on this client")) return {LogLine::Kind::kRefusal, line};
  for (const std::string_view cause :
       {"this client stopped", "this client ran out of time", "on other client"}) {
    if (contains(line, "error") && contains(line, cause)) return forfeit_for(line);
  }
  return {};
}

// `line` is in lower case.
LogLine classify(std::string_view line) {
  const auto by = [](LogLine::Writer writer, LogLine entry) {
    return LogLine{entry.kind, entry.text, writer};
  };
  line = trim(line);
  if (const LogLine entry = classify_console_line(line); entry.kind != LogLine::Kind::kOther)
    return by(LogLine::Writer::kClient, entry);
  if (contains(line, "{") && (contains(line, "\"action\"") || contains(line, "\"meta\"")))
    return by(LogLine::Writer::kServer, classify_message(line));
  if (line.starts_with("error") && contains(line, "timeout on client network"))
    return by(LogLine::Writer::kServer, forfeit_for(line));
  if (line == "start") return {LogLine::Kind::kStart};
  // Some clients echo each step of a turn, with whether it was valid.
  const bool is_echo = line.ends_with("true") || line.ends_with("false");
  return is_turn(line) && !is_echo ? LogLine{LogLine::Kind::kTurn, line} : LogLine{};
}

// How much of a line that can close a log is its own. `line` is in lower case.
std::size_t closing_length(std::string_view line) {
  constexpr std::string_view kSender = "received from client ";
  constexpr std::string_view kScore = "opponent's score : ";
  if (const std::size_t start = line.find(kSender); start != line.npos) return start + kSender.size() + 1;
  const std::size_t next_log = line.find("-> you are player");
  if (next_log != line.npos && contains(line.substr(0, next_log), " played")) return next_log;
  const std::size_t start = line.find(kScore);
  if (start == line.npos) return line.size();
  const std::size_t end = std::min(line.find_first_not_of("0123456789.", start + kScore.size()), line.size());
  return line.substr(0, end).ends_with("1.") ? end - 2 : end;
}

std::string_view termination_for(std::string_view reason) {
  if (contains(reason, "invalid")) return "illegal";
  return contains(reason, "timeout") || contains(reason, "out of time") ? kLossOnTime : "crash";
}

// The course's referee allows some games that the rules do not.
std::string_view explain_refusal(const Game& game, std::string_view turn) {
  const Position& position = game.position();
  if (position.ending() == Ending::kMarkers) {
    return " (all 51 markers are on the board, a limit that the COL333 referee lacks)";
  }
  if (turn.starts_with('p') && position.phase() == Phase::kMove && position.marker_count() == 0) {
    return " (games with more than five rings are not supported)";
  }
  const std::vector<Turn> turns = turns_of(game);
  if (!position.is_over() && !turns.empty() && turns.back().side() == position.actor()) {
    return " (the turn before this one is unfinished)";
  }
  return "";
}

void play_turn(const Written& move, RecordBuilder& builder) {
  if (builder.fault()) return;
  const std::string turn = to_lower(move.text);
  builder.pass_if_forced();
  Result<std::vector<Action>> actions = parse_col333_turn(builder.position(), turn, Partial::kAllowed);
  if (!actions)
    actions = Error{actions.error().message + std::string(explain_refusal(builder.record().game, turn))};
  builder.play(move, actions);
}

class LogReader {
 public:
  LogReader(RecordLines& lines, RecordBuilder& builder) : lines_(lines), builder_(builder) {}

  void read() {
    for (auto line = lines_.peek(); line; line = lines_.peek()) {
      const std::string_view own = before_next_game(*line, closing_length(to_lower(*line)));
      if (!take(without_typography(own))) break;
      lines_.pass(own.size());
      // What the bots print goes on after the game.
      if (has_ended_ && !is_console_) break;
    }
    play_held_turn();
  }

 private:
  using Kind = LogLine::Kind;

  // False for a line that belongs to the next game.
  bool take(const std::string& plain) {
    const std::string lower = to_lower(plain);
    const LogLine entry = classify(lower);
    if (entry.kind == Kind::kOther) return !opens_other_game(plain);
    const bool is_placement = entry.kind == Kind::kTurn && entry.text.starts_with('p');
    if (is_console_ && entry.writer != LogLine::Writer::kClient) {
      const bool is_other_log = entry.writer == LogLine::Writer::kServer || has_ended_;
      if (builder_.has_begun() || entry.writer == LogLine::Writer::kBare)
        return !is_placement || !is_other_log;
    }
    if (has_ended_) return entry.kind != Kind::kStart && !is_placement;
    if (entry.kind == Kind::kRefusal) held_turn_.reset();
    play_held_turn();

    const bool may_have_ended = builder_.position().is_over() || (builder_.fault() && past_placements_);
    if ((entry.kind == Kind::kStart && builder_.has_begun()) || (is_placement && may_have_ended))
      return false;
    if (entry.kind == Kind::kTurn) past_placements_ = !is_placement;
    is_console_ = entry.writer == LogLine::Writer::kClient;
    // The bots may print any amount in a game, so the limit is on what stands between two turns.
    if (is_console_ && entry.kind == Kind::kTurn && !builder_.fault()) lines_.begin_game();

    if (entry.kind == Kind::kBroken) builder_.fail({lines_.number(), plain}, "the message is incomplete");
    if (entry.kind == Kind::kTurn || (entry.kind == Kind::kLastTurn && !entry.text.empty())) {
      builder_.begin(lines_.number());
      held_turn_ = {lines_.number(), plain.substr(lower.find(entry.text), entry.text.size())};
      if (!our_side_ && contains(lower, "you played")) our_side_ = builder_.position().actor();
    }
    const bool is_forfeit = entry.kind == Kind::kForfeit || entry.kind == Kind::kRefusal;
    if (is_forfeit) {
      builder_.begin(lines_.number());
      builder_.forfeit(loser_in(entry.text), termination_for(entry.text));
    }
    has_ended_ =
        builder_.has_begun() && (entry.kind == Kind::kLastTurn || entry.kind == Kind::kScores || is_forfeit);
    return true;
  }

  // While the game is on, a bot may print a word that happens to name a point.
  bool opens_other_game(std::string_view line) const {
    if (!opens_other_format(line, Format::kCol333)) return false;
    return !is_console_ || has_ended_ || format_of(line) != Format::kMoves || surely_opens_moves(line) ||
           is_won_by_held_turn();
  }

  bool is_won_by_held_turn() const {
    RecordBuilder trial = builder_;
    if (held_turn_) play_turn(*held_turn_, trial);
    return trial.position().is_over();
  }

  void play_held_turn() {
    if (held_turn_) play_turn(*held_turn_, builder_);
    held_turn_.reset();
  }

  // The referee does not always agree with the rules about whose turn it is, so its own word comes first.
  Side loser_in(std::string_view reason) const {
    if (contains(reason, "by player 1") || contains(reason, "network0")) return Side::kWhite;
    if (contains(reason, "by player 2") || contains(reason, "network1")) return Side::kBlack;
    if (our_side_ && contains(reason, "this client")) return *our_side_;
    if (our_side_ && contains(reason, "other client")) return opponent(*our_side_);
    return builder_.position().actor();
  }

  RecordLines& lines_;
  RecordBuilder& builder_;
  std::optional<Written> held_turn_;  // the client prints a turn before it checks it
  std::optional<Side> our_side_;      // in a client's log
  bool is_console_ = false;
  bool past_placements_ = false;
  bool has_ended_ = false;
};

}  // namespace

bool looks_like_col333_log(std::string_view line) {
  const std::string lower = to_lower(without_typography(line));
  const LogLine entry = classify(lower);
  if (entry.kind == LogLine::Kind::kTurn) return contains(lower, "{") || is_turn(entry.text);
  return entry.kind != LogLine::Kind::kOther && entry.writer != LogLine::Writer::kBare;
}

void read_col333_log(RecordLines& lines, RecordBuilder& builder) { LogReader(lines, builder).read(); }

}  // namespace ringside
