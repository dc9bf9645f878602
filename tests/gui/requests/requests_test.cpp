#include "gui/requests/request.h"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <vector>

#include "engine/rules/movegen.h"
#include "engine/rules/position_string.h"
#include "gui/requests/game_json.h"
#include "tests/helpers/files.h"
#include "tests/helpers/games.h"

namespace ringside::gui {
namespace {

using nlohmann::json;
using testing::HasSubstr;

json last_reply(std::string_view name, std::string_view message, const ServerOptions& options = {}) {
  json last;
  serve_request(name, message, options, {}, [&last](const std::string& reply) { last = json::parse(reply); });
  return last;
}

TEST(Requests, AGameSurvivesWritingAndReading) {
  const json game = describe(Record{test::random_game(1)});
  const json text = last_reply("write", json{{"game", game}, {"format", "official"}}.dump()).at("answer");
  EXPECT_EQ(last_reply("read", text.get<std::string>()).at("answer").at("games"), json::array({game}));
}

TEST(Requests, AFileNeedNotBeUtf8) {
  const json answer = last_reply("read", "f6 \xff\n").at("answer");
  EXPECT_TRUE(answer.at("games").empty());
  EXPECT_EQ(answer.at("errors").size(), 1U);
}

TEST(Requests, ARefusalNamesItsCause) {
  const auto error = [](std::string_view name, std::string_view message) {
    return last_reply(name, message).at("error").get<std::string>();
  };
  EXPECT_EQ(find_request("nonesuch"), nullptr);
  EXPECT_THAT(error("nonesuch", "{}"), HasSubstr("no request"));
  EXPECT_THAT(
      error(
          "positions",
          R"({"variant":"standard","start":"4/7/8/9/10/9/10/9/8/7/4 w 0 0 -","nodes":[{"parent":1,"action":"f6"}]})"),
      HasSubstr("before its parent"));
  EXPECT_THAT(error("write", "{"), HasSubstr("malformed"));
  EXPECT_THAT(error("write", "[]"), HasSubstr("malformed"));
  EXPECT_THAT(error("tournament", R"({"first":0,"count":1})"), HasSubstr("without a tournament"));
}

TEST(Requests, TheOptionsAddEnginesAndATournament) {
  const test::TemporaryFolder folder;
  const std::filesystem::path cup = std::filesystem::path(folder / "cup");
  std::filesystem::create_directory(cup);
  const std::string games = test::read_file(test::source_path("tests/samples/tournament-1/games.jsonl"));
  test::write_file((cup / "games.jsonl").string(), "a damaged line\n" + games);
  const ServerOptions options{{{"Other", {}}}, cup, std::nullopt};
  const json setup = last_reply("setup", "{}", options).at("answer");
  EXPECT_EQ(setup.at("engines"), json::array({"Ringside", "Other"}));
  EXPECT_EQ(setup.at("tournament"), "cup");

  const json all = last_reply("tournament", R"({"first":0,"count":9})", options).at("answer").at("games");
  const json listing = last_reply("tournament", R"({"first":1,"count":1})", options).at("answer");
  EXPECT_EQ(listing.at("total"), 4);
  EXPECT_EQ(listing.at("games"), json::array({all.at(1)}));
  EXPECT_EQ(listing.at("errors").size(), 1U);
}

json positions_from(const std::string& start, const json& nodes) {
  const json request = {{"variant", "standard"}, {"start", start}, {"nodes", nodes}};
  return last_reply("positions", request.dump()).at("answer");
}

TEST(Requests, OneAnswerHasEveryPositionOfATree) {
  const Game game = test::random_game(3);
  json nodes = json::array();
  std::vector<Position> expected = {game.start()};
  for (const Action action : game.actions()) {
    nodes.push_back({{"parent", nodes.size()}, {"action", to_string(action)}});
    expected.push_back(expected.back().after(action));
  }
  nodes.push_back({{"parent", 0}, {"action", "A2"}});
  expected.push_back(game.start().after(parse_action("a2").or_throw()));

  const json positions = positions_from(to_string(game.start()), nodes).at("positions");
  ASSERT_EQ(positions.size(), expected.size());
  for (std::size_t index = 0; index < expected.size(); ++index) {
    EXPECT_EQ(positions[index].at("text"), to_string(expected[index]));
    EXPECT_EQ(positions[index].at("legal").size(), count_legal_actions(expected[index]));
    EXPECT_EQ(positions[index].at("duty") == "over", index == game.actions().size());
  }
  EXPECT_EQ(positions.back().at("actor"), "black");
}

TEST(Requests, AFaultOfAPositionHasItsCureApart) {
  const json none = json::array();
  const json fault = positions_from("4/7/8/9/10/9/10/9/8/7/4 b 0 0 -", none).at("fault");
  EXPECT_EQ(fault.at("cure"), "White must be next to move");
  EXPECT_THAT(fault.at("message").get<std::string>(), HasSubstr("fit neither placement"));
  EXPECT_TRUE(positions_from("4/7 w 0 0 -", none).at("fault").at("cure").is_null());
  const json twice = json::parse(R"([{"parent": 0, "action": "f6"}, {"parent": 1, "action": "f6"}])");
  EXPECT_EQ(positions_from(to_string(Position()), twice).at("fault").at("message"),
            "f6 is illegal: f6 is not empty");
}

TEST(Requests, AReviewCanBeStoppedFromItsOwnThread) {
  const std::string message = json{{"game", describe(Record{test::random_game(2)})}}.dump();
  std::stop_source source;
  std::vector<json> replies;
  serve_request("review", message, {}, source.get_token(), [&](const std::string& reply) {
    replies.push_back(json::parse(reply));
    source.request_stop();
  });
  EXPECT_TRUE(replies.front().contains("progress"));
  EXPECT_TRUE(replies.back().contains("error"));
}

}  // namespace
}  // namespace ringside::gui
