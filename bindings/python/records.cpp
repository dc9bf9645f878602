#include "bindings/cpp/records.h"

#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>

#include <sstream>

#include "bindings/python/module.h"

namespace ringside::python {
namespace {

// A reader together with the text that it reads, if it reads no file.
struct GameSource {
  GameSource(const std::filesystem::path& path, std::string_view variant, std::string_view encoding)
      : reader(path, variant, encoding) {}
  GameSource(const nb::bytes& content, std::string_view variant, std::string_view encoding)
      : text(std::string(content.c_str(), content.size())), reader(text, "text", variant, encoding) {}

  std::istringstream text;
  api::GameReader reader;
};

using GameReader = Exclusive<GameSource>;

template <typename Input>
GameReader* open_games(const Input& input, nb::handle variant, nb::handle encoding) {
  return new GameReader(input, text_from(variant, "a variant"), text_from(encoding, "an encoding"));
}

// The fields of the package's Game, in their order.
nb::object next_game(GameReader& self) {
  const std::optional<api::Game> game = self.ask([](GameSource& source) { return source.reader.next(); });
  if (!game) return nb::none();
  nb::dict comments;
  for (const auto& [played, comment] : game->comments) comments[nb::int_(played)] = str_of(comment);
  nb::dict tags;
  for (const auto& [name, value] : game->tags) tags[str_of(name)] = str_of(value);
  const auto column = [&game](auto field) {
    nb::list list;
    for (const api::ActionNote& note : game->notes) list.append(std::invoke(field, note));
    return list;
  };
  const auto milliseconds = [](const api::ActionNote& note) {
    return note.time ? std::optional(static_cast<double>(note.time->count()) / 1000) : std::nullopt;
  };
  return nb::make_tuple(list_of(game->actions), str_of(game->white), str_of(game->black),
                        result_of(game->outcome), str_of(game->termination), str_of(game->date),
                        api::Position(game->start), comments, tags, column(&api::ActionNote::centipoints),
                        column(&api::ActionNote::mate), column(&api::ActionNote::depth),
                        column(milliseconds));
}

nb::list warnings_of(GameReader& self) {
  return list_of(self.ask([](const GameSource& source) { return source.reader.warnings(); }));
}

nb::str write_game(nb::handle game, const api::Position& start, const nb::dict& comments,
                   const nb::dict& tags, nb::handle format) {
  const auto text = [game](const char* field) {
    const nb::object value = game.attr(field);
    return std::string(text_from(value, field));
  };
  const nb::object actions = game.attr("actions");
  const nb::object result = game.attr("result");
  api::Game written{.start = start,
                    .actions = tokens_from(actions),
                    .white = text("white"),
                    .black = text("black"),
                    .outcome = outcome_from(result),
                    .termination = text("termination"),
                    .date = text("date")};
  for (const auto& [key, comment] : comments) {
    const int played = int_from(key, "a comment's key");
    if (played < 0) throw api::Error("a comment's key is the number of actions before it");
    written.comments[played] = text_from(comment, "a comment");
  }
  for (const auto& [name, value] : tags)
    written.tags.emplace_back(text_from(name, "a tag's name"), text_from(value, "a tag's value"));
  return str_of(api::write_game(written, text_from(format, "a format")));
}

}  // namespace

void bind_records(nb::module_& module) {
  nb::class_<GameReader>(module, "GameReader", nb::is_final())
      .def_static("of_path", open_games<std::filesystem::path>, nb::rv_policy::take_ownership)
      .def_static("of_text", open_games<nb::bytes>, nb::rv_policy::take_ownership)
      .def("next", next_game)
      .def("warnings", warnings_of);
  module.def("write_game", write_game);
}

}  // namespace ringside::python
