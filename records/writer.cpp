#include "records/writer.h"

#include <fmt/core.h>

#include "engine/rules/position_string.h"
#include "platform/text.h"
#include "records/record_text.h"
#include "records/tags.h"
#include "records/turn_notation.h"

namespace ringside {
namespace {

std::string write_actions(const Game& game, bool state_position) {
  const bool is_blitz = game.start().rules().variant == Variant::kBlitz;
  std::string line = is_blitz ? "blitz " : "";
  // An empty line would be no game at all.
  if (!game.starts_from_empty_board() || (!is_blitz && (state_position || game.actions().empty()))) {
    line += fmt::format("fen {} moves ", to_string(game.start()));
  }
  line += to_string(game.actions());
  return fmt::format("{}\n", trim(line));
}

std::string write_official(const Record& record) {
  std::string text = write_tags(record) + '\n';
  std::size_t number = first_turn_number(record.game);
  for (const Turn& turn : turns_of(record.game)) text += fmt::format("{}.{}\n", number++, to_long_form(turn));
  return text;
}

// "G 11"
std::string sgf_point(Point point) {
  const Coordinates place = coordinates_of(point);
  return fmt::format("{} {}", static_cast<char>('A' + place.column), place.row + 1);
}

std::string sgf_command(Side side, Action action) {
  const char colour = side == Side::kWhite ? 'w' : 'b';
  switch (action.kind()) {
    case ActionKind::kPlace: return fmt::format("place {}r {}", colour, sgf_point(action.point()));
    case ActionKind::kMove:
      return fmt::format("move {} {}", sgf_point(action.from()), sgf_point(action.to()));
    case ActionKind::kRemoveRow:
      return fmt::format("remove {} {} {}", colour, sgf_point(action.from()), sgf_point(action.to()));
    case ActionKind::kRemoveRing: return fmt::format("remove {}r {}", colour, sgf_point(action.point()));
    case ActionKind::kPass:
    case ActionKind::kNone: break;
  }
  return "Pass";
}

std::optional<Side> winner_of(Outcome outcome) {
  if (outcome == Outcome::kNone || outcome == Outcome::kDraw) return std::nullopt;
  return outcome == Outcome::kWhiteWins ? Side::kWhite : Side::kBlack;
}

std::string sgf_header(const Record& record) {
  const bool is_blitz = record.game.start().rules().variant == Variant::kBlitz;
  std::string text = fmt::format("(;\nGM[24]VV[2]\nCM[0,1]\nSU[Yinsh{}]\n", is_blitz ? "-Blitz" : "");
  if (const std::optional<Side> winner = winner_of(record.outcome())) {
    text += fmt::format("RE[Game won by {}]\n", escape(record.name_of(*winner), "]"));
  } else if (record.outcome() == Outcome::kDraw) {
    text += "RE[The game is a draw]\n";
  }
  // RE is free text, so an ending that the moves do not show gets properties of our own.
  if (!record.game.position().is_over()) {
    if (record.outcome() != Outcome::kNone)
      text += fmt::format("OUTCOME[{}]\n", result_text(record.outcome()));
    if (!record.termination().empty())
      text += fmt::format("TERMINATION[{}]\n", escape(record.termination(), "]"));
  }
  for (const Side side : kSides) {
    text += fmt::format("P{}[id \"{}\"]\n", static_cast<int>(side), escape(record.names[side], "]\""));
  }
  return text;
}

Result<std::string> write_sgf(const Record& record) {
  if (!record.game.starts_from_empty_board()) {
    return Error{"SGF cannot hold a game that starts from a set position; official notation and actions can"};
  }
  std::string text = sgf_header(record);
  int number = 0;
  const auto add_node = [&](Side side, std::string_view command) {
    text += fmt::format("; P{}[{} {}]\n", static_cast<int>(side), number++, command);
  };
  add_node(Side::kWhite, "Start White");
  Position position = record.game.start();
  for (const Action action : record.game.actions()) {
    add_node(position.actor(), sgf_command(position.actor(), action));
    add_node(position.actor(), "Done");
    position.play(action);
  }
  if (const std::optional<Side> winner = winner_of(record.outcome())) {
    if (record.termination() == kLossOnTime) add_node(*winner, "WinOnTime");
    if (record.termination() == kResignation) {
      add_node(opponent(*winner), "Resign");
      add_node(opponent(*winner), "Done");
    }
  }
  return text + ")\n";
}

}  // namespace

Result<RecordFormat> parse_record_format(std::string_view name) {
  if (equals_ignoring_case(name, "actions")) return RecordFormat::kActions;
  if (equals_ignoring_case(name, "official")) return RecordFormat::kOfficial;
  if (equals_ignoring_case(name, "sgf")) return RecordFormat::kSgf;
  return Error{"the format must be actions, official or sgf, not " + quote(name)};
}

Result<std::string> write_record(const Record& record, RecordFormat format) {
  return RecordWriter(format).write(record);
}

Result<std::string> RecordWriter::write(const Record& record) {
  if (record.game.start().rules().referee != Referee::kOfficial) {
    return Error{"no format can hold a game that was played under another referee's rules"};
  }
  if (format_ == RecordFormat::kSgf) return write_sgf(record);
  ++games_;
  if (record.game.actions().size() == 1) ++one_action_games_;
  if (format_ == RecordFormat::kOfficial) return (games_ > 1 ? "\n" : "") + write_official(record);
  // Lines of one placement each would read back as the turns of one game.
  return write_actions(record.game, games_ == 2 && one_action_games_ == 2);
}

}  // namespace ringside
