#include "gui/requests/game_json.h"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "engine/rules/legality.h"
#include "engine/rules/position_string.h"
#include "platform/text.h"
#include "protocol/ugi/replies.h"
#include "records/date.h"
#include "records/record_lines.h"

namespace ringside::gui {

using nlohmann::json;

namespace {

// Each action takes at least this much of a record's text, so no record could hold more.
constexpr std::size_t kMostNodes = kMaxGameBytes / std::size("a2");

std::string text_of(const json& value) { return value.get<std::string>(); }

// The list's nodes are numbered from 1, and the start is 0.
void list_children(const GameTree& tree, GameTree::Index parent, json& nodes) {
  const std::size_t parent_number = nodes.size();
  for (const GameTree::Index child : tree[parent].children) {
    json node = {{"parent", parent_number}, {"action", to_string(tree[child].action)}};
    if (!tree[child].comment.empty()) node["comment"] = tree[child].comment;
    if (!tree[child].annotation.empty()) node["annotation"] = tree[child].annotation;
    nodes.push_back(std::move(node));
    list_children(tree, child, nodes);
  }
}

void check_below(const GameTree& tree, GameTree::Index parent, const Position& position) {
  for (const GameTree::Index child : tree[parent].children) {
    check_legal(position, tree[child].action).or_throw();
    check_below(tree, child, position.after(tree[child].action));
  }
}

GameTree notes_from(const json& game, const Position& start) {
  GameTree tree;
  tree.add_comment(GameTree::kStart, game.value("comment", ""));
  if (!game.contains("nodes")) return tree;
  if (game.at("nodes").size() > kMostNodes) throw std::runtime_error("the game has too many variations");
  std::vector<GameTree::Index> indexes = {GameTree::kStart};
  for (const json& node : game.at("nodes")) {
    const Action action = parse_action(text_of(node.at("action"))).or_throw();
    indexes.push_back(tree.add(indexes[parent_of(node, indexes.size())], action));
    tree.add_comment(indexes.back(), node.value("comment", ""));
    tree.annotate(indexes.back(), node.value("annotation", ""));
  }
  check_below(tree, GameTree::kStart, start);
  return tree;
}

}  // namespace

std::string_view result_name(Outcome outcome) {
  return ugi::kResultNames.at(static_cast<std::size_t>(outcome));
}

std::size_t parent_of(const json& node, std::size_t known) {
  const auto parent = node.at("parent").get<std::uint64_t>();
  if (parent >= known) throw std::runtime_error("an action of the game comes before its parent");
  return static_cast<std::size_t>(parent);
}

json tokens(const std::vector<Action>& actions) {
  json list = json::array();
  for (const Action action : actions) list.push_back(to_string(action));
  return list;
}

json describe(const Record& record) {
  json game = {{"names", {{"white", record.names[Side::kWhite]}, {"black", record.names[Side::kBlack]}}},
               {"variant", to_string(record.game.start().rules().variant)},
               {"start", to_string(record.game.start())},
               {"actions", tokens(record.game.actions())},
               {"result", result_name(record.outcome())},
               {"termination", record.termination()},
               {"opening", record.opening_length},
               {"date", record.date},
               {"time", record.time},
               {"date_text", record.date_text},
               {"tags", json::array()},
               {"comment", record.notes[GameTree::kStart].comment}};
  for (const Tag& tag : record.tags) game["tags"].push_back({{"name", tag.name}, {"value", tag.value}});
  if (!record.notes.is_empty()) {
    GameTree tree = record.notes;
    tree.make_main_line(record.game.actions());
    list_children(tree, GameTree::kStart, game["nodes"] = json::array());
  }
  return game;
}

Position position_in(const json& object, const char* name) {
  const Rules rules{parse_variant(text_of(object.at("variant"))).or_throw()};
  return parse_position(text_of(object.at(name)), rules).or_throw();
}

Game game_in(const json& object, const char* start_name) {
  Game game(position_in(object, start_name));
  for (const std::string_view token : split_words(object.at("actions").get_ref<const std::string&>()))
    game.play(parse_action(token).or_throw()).or_throw();
  return game;
}

Record record_from(const json& game) {
  Record record{Game(position_in(game, "start"))};
  for (const json& token : game.at("actions"))
    record.game.play(parse_action(text_of(token)).or_throw()).or_throw();
  record.names = {{text_of(game.at("names").at("white")), text_of(game.at("names").at("black"))}};
  const auto result = std::ranges::find(ugi::kResultNames, text_of(game.at("result")));
  if (result == ugi::kResultNames.end()) throw std::runtime_error("the game has an unknown result");
  record.declared_outcome = static_cast<Outcome>(result - ugi::kResultNames.begin());
  record.declared_termination = text_of(game.at("termination"));
  record.opening_length = std::min(game.value("opening", std::size_t{0}), record.game.actions().size());
  record.date = parse_date(game.value("date", ""));
  record.time = parse_time(game.value("time", ""));
  record.date_text = game.value("date_text", "");
  for (const json& tag : game.value("tags", json::array()))
    record.set_tag(text_of(tag.at("name")), text_of(tag.at("value")));
  record.notes = notes_from(game, record.game.start());
  return record;
}

}  // namespace ringside::gui
