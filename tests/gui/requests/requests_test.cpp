#include "gui/requests/requests.h"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <vector>

#include "gui/requests/game_json.h"
#include "tests/helpers/games.h"

namespace ringside::gui {
namespace {

using nlohmann::json;
using testing::HasSubstr;

json last_reply(std::string_view name, std::string_view message, const Venue& venue = {}) {
  json last;
  serve_request(name, message, venue, {}, [&last](const std::string& reply) { last = json::parse(reply); });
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
  EXPECT_FALSE(is_request("nonesuch"));
  EXPECT_THAT(error("nonesuch", "{}"), HasSubstr("no request"));
  EXPECT_THAT(error("write", "{"), HasSubstr("malformed"));
  EXPECT_THAT(error("write", "[]"), HasSubstr("malformed"));
  EXPECT_THAT(error("tournament", R"({"first":0,"count":1})"), HasSubstr("without a tournament"));
}

TEST(Requests, TheVenueAddsEnginesAndATournament) {
  const auto visit_games = [](const TournamentSource::Visitor& visit) {
    visit(Error{"a damaged line"});
    for (int seed = 0; seed < 3; ++seed) visit(Record{test::random_game(seed)});
  };
  const Venue venue{{"Other"}, TournamentSource{"cup", visit_games}};
  const json setup = last_reply("setup", "{}", venue).at("answer");
  EXPECT_EQ(setup.at("engines"), json::array({"Ringside", "Other"}));
  EXPECT_EQ(setup.at("tournament"), "cup");

  const json listing = last_reply("tournament", R"({"first":1,"count":1})", venue).at("answer");
  EXPECT_EQ(listing.at("total"), 3);
  EXPECT_EQ(listing.at("games"), json::array({describe(Record{test::random_game(1)})}));
  EXPECT_EQ(listing.at("errors"), json::array({"a damaged line"}));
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
