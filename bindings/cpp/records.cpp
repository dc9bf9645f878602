#include "bindings/cpp/records.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <fstream>

#include "bindings/cpp/inner.h"
#include "engine/rules/legality.h"
#include "platform/files.h"
#include "protocol/ugi/picture.h"
#include "records/game_reader.h"
#include "records/writer.h"
#include "report/board_svg.h"

namespace ringside::api {

struct GameReader::State {
  std::ifstream file;
  std::optional<ringside::GameReader> reader;
};

GameReader::GameReader(const std::filesystem::path& path, std::string_view variant)
    : state_(std::make_unique<State>()) {
  const std::filesystem::path file = games_file_of(path);
  state_->file = checked(open_input(file.string()));
  state_->reader.emplace(state_->file, file.string(), checked(parse_variant(variant)));
}

GameReader::GameReader(std::istream& input, const std::string& name, std::string_view variant)
    : state_(std::make_unique<State>()) {
  state_->reader.emplace(input, name, checked(parse_variant(variant)));
}

GameReader::~GameReader() = default;

std::optional<Game> GameReader::next() {
  std::optional<Result<Record>> found = state_->reader->next();
  if (!found) return std::nullopt;
  const Record record = checked(std::move(*found));
  return Game{.start = outer(record.game.start()),
              .actions = tokens_of(record.game.actions()),
              .white = record.names[ringside::Side::kWhite],
              .black = record.names[ringside::Side::kBlack],
              .outcome = outer(record.outcome()),
              .termination = record.termination(),
              .date = record.date};
}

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
