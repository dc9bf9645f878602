#include "records/writer.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "engine/rules/position_string.h"
#include "platform/text.h"
#include "records/formats.h"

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

// Like "cp 12, depth 8, 31.2 ms".
std::string comment_for(const ActionNote& note) {
  std::vector<std::string> parts;
  if (!note.score.empty()) parts.push_back(note.score);
  if (note.depth) parts.push_back(fmt::format("depth {}", *note.depth));
  if (note.time) parts.push_back(fmt::format("{:.10g} ms", static_cast<double>(note.time->count()) / 1000));
  return fmt::format("{}", fmt::join(parts, ", "));
}

Record with_action_notes_as_comments(Record record) {
  GameTree::Index node = GameTree::kStart;
  for (std::size_t index = 0; index < std::min(record.action_notes.size(), record.game.actions().size());
       ++index) {
    node = record.notes.add(node, record.game.actions()[index]);
    record.notes.add_comment(node, comment_for(record.action_notes[index]));
  }
  return record;
}

// What could not be read back is not written.
Result<std::string> within_limit(Result<std::string> text) {
  if (text && text->size() >= kMaxGameBytes) return Error{"the game's text would be over the limit of 1 MiB"};
  return text;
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
  if (format_ == RecordFormat::kSgf) return within_limit(write_sgf(with_action_notes_as_comments(record)));
  if (format_ == RecordFormat::kOfficial) {
    Result<std::string> text = within_limit(write_official(with_action_notes_as_comments(record)));
    if (text && games_++ > 0) text->insert(0, 1, '\n');
    return text;
  }
  ++games_;
  if (record.game.actions().size() == 1) ++one_action_games_;
  // Lines of one placement each would read back as the turns of one game.
  return write_actions(record.game, games_ == 2 && one_action_games_ == 2);
}

}  // namespace ringside
