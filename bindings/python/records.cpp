#include "bindings/cpp/records.h"

#include <nanobind/stl/filesystem.h>

#include <sstream>

#include "bindings/python/module.h"

namespace ringside::python {
namespace {

// A reader together with the text that it reads, if it reads no file.
struct GameSource {
  GameSource(const std::filesystem::path& path, std::string_view variant) : reader(path, variant) {}
  GameSource(const nb::bytes& content, std::string_view variant)
      : text(std::string(content.c_str(), content.size())), reader(text, "text", variant) {}

  std::istringstream text;
  api::GameReader reader;
};

using GameReader = Exclusive<GameSource>;

template <typename Input>
GameReader* open_games(const Input& input, nb::handle variant) {
  return new GameReader(input, text_from(variant, "a variant"));
}

nb::object next_game(GameReader& self) {
  std::optional<api::Game> game;
  self.use([&](GameSource& source) { game = source.reader.next(); });
  if (!game) return nb::none();
  return nb::make_tuple(list_of(game->actions), str_of(game->white), str_of(game->black),
                        result_of(game->outcome), str_of(game->termination), str_of(game->date),
                        api::Position(game->start));
}

nb::str write_game(nb::handle game, const api::Position& start, nb::handle format) {
  const auto text = [game](const char* field) {
    const nb::object value = game.attr(field);
    return std::string(text_from(value, field));
  };
  const nb::object actions = game.attr("actions");
  const nb::object result = game.attr("result");
  return str_of(api::write_game({.start = start,
                                 .actions = tokens_from(actions),
                                 .white = text("white"),
                                 .black = text("black"),
                                 .outcome = outcome_from(result),
                                 .termination = text("termination"),
                                 .date = text("date")},
                                text_from(format, "a format")));
}

}  // namespace

void bind_records(nb::module_& module) {
  nb::class_<GameReader>(module, "GameReader", nb::is_final())
      .def_static("of_path", open_games<std::filesystem::path>, nb::rv_policy::take_ownership)
      .def_static("of_text", open_games<nb::bytes>, nb::rv_policy::take_ownership)
      .def("next", next_game);
  module.def("write_game", write_game);
}

}  // namespace ringside::python
