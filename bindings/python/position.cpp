#include <array>

#include "bindings/cpp/records.h"
#include "bindings/python/module.h"

namespace ringside::python {
namespace {

using api::Position;
using namespace nb::literals;

// In the order of api::Phase and api::Piece.
constexpr std::array kPhaseNames = {"place", "move", "remove_row", "remove_ring", "pass", "over"};
constexpr std::string_view kPieceLetters = ".wbWB";

// Each token is made once, so that a list of them costs no more than its references.
nb::tuple all_tokens() {
  nb::list tokens;
  for (int index = 0; index < api::kActionCount; ++index) tokens.append(str_of(api::action_token(index)));
  return nb::tuple(tokens);
}

nb::object legal_tokens(const Position& position, nb::handle tokens) {
  const std::vector<int> indices = position.legal_indices();
  nb::object list = nb::steal(PyList_New(static_cast<Py_ssize_t>(indices.size())));
  if (!list.is_valid()) throw nb::python_error();
  Py_ssize_t place = 0;
  for (const int index : indices) {
    PyList_SET_ITEM(list.ptr(), place++, Py_NewRef(PyTuple_GET_ITEM(tokens.ptr(), index)));
  }
  return list;
}

Position after(Position position, const nb::args& actions) {
  for (const nb::handle action : actions) position = position.after(token_from(action));
  return position;
}

bool is_white(nb::handle side) {
  const std::string_view name = text_from(side, "a side");
  if (name != "white" && name != "black") throw api::Error("a side is white or black");
  return name == "white";
}

nb::object piece_at(const Position& position, nb::handle point) {
  const api::Piece piece = position.at(text_from(point, "a point"));
  if (piece == api::Piece::kEmpty) return nb::none();
  return str_of(kPieceLetters.substr(static_cast<std::size_t>(piece), 1));
}

nb::str representation_of(const Position& position) {
  const std::string variant =
      position.variant() == "standard" ? "" : ", variant='" + position.variant() + "'";
  return str_of("Position('" + position.text() + "'" + variant + ")");
}

void bind_value(nb::class_<Position>& type) {
  type.def(
          "__init__",
          [](Position* self, nb::handle text, nb::handle variant) {
            const std::string_view name = text_from(variant, "a variant");
            new (self) Position(text.is_none() ? Position::start(name)
                                               : Position(text_from(text, "a position string"), name));
          },
          "text"_a = nb::none(), "variant"_a = "standard")
      .def("__str__", [](const Position& self) { return str_of(self.text()); })
      .def("__repr__", representation_of)
      .def("__hash__", [](const Position& self) { return static_cast<Py_hash_t>(self.hash()); })
      .def(
          "__eq__", [](const Position& self, const Position& other) { return self == other; },
          nb::is_operator())
      .def("__reduce__", [](const Position& self) {
        return nb::make_tuple(nb::type<Position>(),
                              nb::make_tuple(str_of(self.text()), str_of(self.variant())));
      });
}

void bind_state(nb::class_<Position>& type) {
  type.def_prop_ro("variant", [](const Position& self) { return str_of(self.variant()); })
      .def_prop_ro("actor",
                   [](const Position& self) { return self.actor() == api::Side::kWhite ? "white" : "black"; })
      .def_prop_ro("phase",
                   [](const Position& self) { return kPhaseNames[static_cast<std::size_t>(self.phase())]; })
      .def_prop_ro("result", [](const Position& self) { return result_of(self.outcome()); })
      .def_prop_ro("ending",
                   [](const Position& self) -> nb::object {
                     if (self.ending().empty()) return nb::none();
                     return str_of(self.ending());
                   })
      .def_prop_ro("markers_left", &Position::markers_left)
      .def_prop_ro("canonical_key", &Position::canonical_key, "64 bits that are the same for all 12 images.")
      .def(
          "score",
          [](const Position& self, nb::handle side) {
            return self.score(is_white(side) ? api::Side::kWhite : api::Side::kBlack);
          },
          "side"_a, "The rings that a side has scored.")
      .def(
          "rings",
          [](const Position& self, nb::handle side) {
            return list_of(
                self.points_with(is_white(side) ? api::Piece::kWhiteRing : api::Piece::kBlackRing));
          },
          "side"_a, "The points of a side's rings.")
      .def(
          "markers",
          [](const Position& self, nb::handle side) {
            return list_of(
                self.points_with(is_white(side) ? api::Piece::kWhiteMarker : api::Piece::kBlackMarker));
          },
          "side"_a, "The points of a side's markers.")
      .def("piece_at", piece_at, "point"_a, "W or B for a ring, w or b for a marker, or None.");
}

void bind_play(nb::class_<Position>& type, nb::handle tokens) {
  type.def(
          "legal_actions", [tokens](const Position& self) { return legal_tokens(self, tokens); },
          "The legal actions, as tokens; none in a finished game.")
      .def("after", after, "The position after these actions, which are tokens or indices.")
      .def(
          "transformed",
          [](const Position& self, nb::handle symmetry) {
            return self.transformed(int_from(symmetry, "a symmetry"));
          },
          "symmetry"_a, "Its image under a symmetry, from 0 to 11.")
      .def(
          "symmetries",
          [](const Position& self) {
            nb::list images;
            for (int symmetry = 0; symmetry < api::kSymmetries; ++symmetry)
              images.append(self.transformed(symmetry));
            return images;
          },
          "Its 12 images, in the order of their symmetries.");
}

void bind_pictures(nb::class_<Position>& type) {
  type.def(
          "svg",
          [](const Position& self, nb::handle actions) {
            return str_of(api::draw_svg(self, tokens_from(actions)));
          },
          "actions"_a = nb::tuple(), "An SVG image, with these actions drawn over the board.")
      .def("_repr_svg_", [](const Position& self) { return str_of(api::draw_svg(self)); })
      .def(
          "diagram", [](const Position& self) { return str_of(api::draw_text(self)); },
          "The board in plain text.");
}

}  // namespace

void bind_position(nb::module_& module) {
  // The reference that is released here keeps the tokens alive, whatever happens to the attribute.
  const nb::handle tokens = all_tokens().release();
  module.attr("ACTIONS") = tokens;
  module.attr("POINTS") = nb::tuple(list_of(api::points()));
  module.def(
      "action_index", [](nb::handle action) { return api::action_index(text_from(action, "an action")); },
      "action"_a, "An action's place in ACTIONS.");
  module.def(
      "transform_action",
      [](nb::handle action, nb::handle symmetry) {
        return str_of(api::transform_action(token_from(action), int_from(symmetry, "a symmetry")));
      },
      "action"_a, "symmetry"_a, "The image of an action, or of a point, under a symmetry.");

  nb::class_<Position> type(
      module, "Position", nb::is_final(),
      "A moment in a game, which never changes: the empty board, or a position string.");
  // Pickles store this name.
  type.attr("__module__") = "ringside";
  bind_value(type);
  bind_state(type);
  bind_play(type, tokens);
  bind_pictures(type);
}

}  // namespace ringside::python
