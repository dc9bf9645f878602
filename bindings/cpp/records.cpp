#include "bindings/cpp/records.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <deque>

#include "bindings/cpp/inner.h"
#include "engine/rules/legality.h"
#include "platform/files.h"
#include "platform/text.h"
#include "protocol/ugi/picture.h"
#include "records/sources.h"
#include "records/writer.h"
#include "report/board_svg.h"

namespace ringside::api {
namespace {

ReadOptions read_options(std::string_view variant, std::string_view encoding) {
  if (!encoding.empty()) checked(check_encoding(encoding));
  return {checked(parse_variant(variant)), std::string(encoding),
          "pass its encoding, such as encoding=\"windows-1252\""};
}

ActionNote public_note(const ringside::ActionNote& note) {
  const std::vector<std::string_view> words = split_words(note.score);
  const auto number_after = [&words](std::string_view kind) -> std::optional<int> {
    if (words.size() < 2 || words[0] != kind) return std::nullopt;
    const Result<std::int64_t> number = parse_integer(words[1], kind, INT32_MIN, INT32_MAX);
    return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
  };
  return {number_after("cp"), number_after("mate"), note.depth, note.time};
}

Game public_game(const Record& record) {
  Game game{.start = outer(record.game.start()),
            .actions = tokens_of(record.game.actions()),
            .white = record.names[ringside::Side::kWhite],
            .black = record.names[ringside::Side::kBlack],
            .outcome = outer(record.outcome()),
            .termination = record.termination(),
            .date = record.date};
  const std::vector<std::string> comments = record.comments();
  for (std::size_t played = 0; played < comments.size(); ++played) {
    if (!comments[played].empty()) game.comments[played] = comments[played];
  }
  for (const Tag& tag : record.tags) game.tags.emplace_back(tag.name, tag.value);
  for (const ringside::ActionNote& note : record.action_notes) game.notes.push_back(public_note(note));
  return game;
}

}  // namespace

struct GameReader::State {
  void read_ahead() {
    if (sources) {
      if (const std::optional<FoundGame> found = sources->next()) ahead = public_game(found->record);
    } else if (const std::optional<Result<Record>> record = stream->next(); record && *record) {
      for (const std::string& warning : stream->warnings()) notices.push_back({warning});
      ahead = public_game(**record);
    } else if (record) {
      notices.push_back({record->error().message, true});
    }
  }

  // As far as the first error, which it throws.
  void pass_on_notices() {
    while (!notices.empty()) {
      const Notice notice = std::move(notices.front());
      notices.pop_front();
      if (notice.is_error) throw Error(escape_controls(notice.message));
      warnings.push_back(escape_controls(notice.message));
    }
  }

  // One of these two reads.
  std::optional<GameSources> sources;
  std::optional<RecordReader> stream;
  // The notices come before the game.
  std::deque<Notice> notices;
  std::optional<Game> ahead;
  std::vector<std::string> warnings;
};

GameReader::GameReader(const std::filesystem::path& path, std::string_view variant, std::string_view encoding)
    : state_(std::make_unique<State>()) {
  if (std::error_code ignored; !std::filesystem::exists(path, ignored)) checked(open_input(path.string()));
  state_->sources.emplace(std::vector{path.string()},
                          SourceOptions{.reading = read_options(variant, encoding)},
                          [this](const Notice& notice) { state_->notices.push_back(notice); });
}

GameReader::GameReader(std::istream& input, const std::string& name, std::string_view variant,
                       std::string_view encoding)
    : state_(std::make_unique<State>()) {
  state_->stream.emplace(input, name, read_options(variant, encoding));
}

GameReader::~GameReader() = default;

std::optional<Game> GameReader::next() {
  state_->warnings.clear();
  state_->pass_on_notices();
  if (!state_->ahead) state_->read_ahead();
  state_->pass_on_notices();
  return std::exchange(state_->ahead, std::nullopt);
}

const std::vector<std::string>& GameReader::warnings() const { return state_->warnings; }

std::string write_game(const Game& game, std::string_view format) {
  Record record{.game = ringside::Game(inner(game.start)),
                .names = {{game.white, game.black}},
                .declared_outcome = inner(game.outcome),
                .declared_termination = game.termination,
                .date = game.date};
  for (const std::string& token : game.actions) {
    const Result<Action> action = parse_legal_action(record.game.position(), token);
    if (!action)
      throw Error(fmt::format("action {}: {}", record.game.actions().size() + 1, action.error().message));
    checked(record.game.play(*action));
  }
  for (const auto& [played, comment] : game.comments) {
    if (played > game.actions.size()) break;
    record.notes.add_comment(record.notes.add_line(std::span(record.game.actions()).first(played)), comment);
  }
  for (const auto& [name, value] : game.tags) record.set_tag(name, value);
  return checked(write_record(record, checked(parse_record_format(format))));
}

std::string draw_svg(const Position& position, const std::vector<std::string>& actions) {
  std::vector<Action> drawn;
  drawn.reserve(actions.size());
  for (const std::string& token : actions) drawn.push_back(checked(parse_action(token)));
  return position_svg(inner(position), drawn);
}

std::string draw_text(const Position& position) {
  return fmt::format("{}", fmt::join(ugi::draw_position(inner(position)), "\n"));
}

}  // namespace ringside::api
