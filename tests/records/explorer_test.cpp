#include "records/explorer.h"

#include <nlohmann/json.hpp>

#include "records/placements.h"
#include "tests/helpers/program.h"
#include "tests/records/records.h"

namespace ringside::test {
namespace {

using testing::HasSubstr;

TEST(Explorer, FindsEveryPositionOfATurnedGameAndTurnsItsActionBack) {
  for (const Game& game : {record_in(sample("pass.actions")).game, random_game(3)}) {
    for (int symmetry = 0; symmetry < kSymmetryCount; ++symmetry) {
      Game turned;
      for (const Action action : game.actions())
        turned.play(transformed(action, static_cast<Symmetry>(symmetry))).or_throw();
      Position position;
      for (std::size_t played = 0; played < game.actions().size(); position.play(game.actions()[played++])) {
        const PositionMatcher::Match match = PositionMatcher(position).find(turned).value();
        ASSERT_EQ(match.actions_before, played);
        const Action own = game.actions()[played];
        ASSERT_EQ(canonical_key(position.after(match.next.value())), canonical_key(position.after(own)));
        Game followed(position);
        for (const Action action : PositionMatcher::continuation(turned, match))
          followed.play(action).or_throw();
        ASSERT_EQ(canonical_key(followed.position()), canonical_key(game.position()));
        if (played >= 2 * kRingsPerSide) {
          ASSERT_EQ(match.next, own);
        }
      }
    }
  }
}

// The second is the first in another order, and the third is it turned half round.
const std::string kExplored = R"([White "Ann"] [Black "Ben"] [Result "1-0"] [Date "2026.03.19"]
1.e4 2.f6 3.b2 4.h9
[White "Ben"] [Black "Ann"] [Result "1/2-1/2"] [Date "2026.04.??"]
1.b2 2.f6 3.e4 4.h9
[White "Ann"] [Black "Cy"] [Result "0-1"] [Date "2025.12.31"]
1.g8 2.f6 3.j10 4.d3
[White "Cy"] [Black "Ben"]
1.e4 2.f6 3.b2 4.a2
[White "Cy"] [Black "Ben"]
1.e4 2.f6 3.b2
[White "Ann"] [Black "Ben"]
1.f6 2.e4
)";

nlohmann::json explored(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"explore", "--json"});
  return nlohmann::json::parse(run_ringside(arguments, kExplored).output);
}

TEST(Explorer, JoinsOrdersAndOrientationsAndShowsThemAsAsked) {
  const nlohmann::json found = explored({"-", "--moves", "e4 f6 b2"});
  EXPECT_EQ(found.at("games"), 5);
  EXPECT_EQ(found.at("list").size(), 5);
  EXPECT_EQ(found.at("list").at(2).at("continuation"), "h9");
  EXPECT_EQ(found.at("actions"), nlohmann::json::parse(R"([
      {"action": "h9", "games": 3, "wins": 1, "draws": 1, "losses": 1},
      {"action": "a2", "games": 1, "wins": 0, "draws": 0, "losses": 0}])"));
  EXPECT_EQ(explored({"-", "--position", found.at("position")}), found);
  EXPECT_EQ(explored({"-", "--moves", "1.j10 2.f6 3.g8"}).at("actions").at(0).at("action"), "d3");
  // On the empty board, e4 and g8 are one action.
  EXPECT_EQ(explored({"-"}).at("actions").at(0).at("games"), 4);
}

TEST(Explorer, TakesTheFiltersOfGames) {
  const auto numbers = [](const std::string& command, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {command, "-", "--json", "--moves", "e4 f6 b2"});
    const nlohmann::json answer = nlohmann::json::parse(run_ringside(arguments, kExplored).output);
    std::string text;
    for (const nlohmann::json& game : answer.at(command == "games" ? "games" : "list"))
      text += game.at("game").dump();
    return text;
  };
  for (const char* command : {"games", "explore"}) {
    EXPECT_EQ(numbers(command, {"--player", "ann", "--colour", "white"}), "13");
    EXPECT_EQ(numbers(command, {"--player", "ann", "--opponent", "BEN"}), "12");
    EXPECT_EQ(numbers(command, {"--since", "2026-03-20"}), "2");
    EXPECT_EQ(numbers(command, {"--until", "2026-03"}), "13");
  }
  for (const char* flag : {"--colour", "--since", "--moves", "--position"})
    EXPECT_EQ(run_ringside({"explore", "-", flag, "soon"}, kExplored).status, 2) << flag;
}

TEST(Explorer, GivesPlainAnswersWhenThereIsNothing) {
  const Finished unknown = run_ringside({"explore", "-", "--moves", "a2 k7"}, kExplored);
  EXPECT_EQ(unknown.status, 0);
  EXPECT_EQ(unknown.output, "No game reaches this position.\n");
  EXPECT_THAT(run_ringside({"explore", "-", "--player", "Di"}, kExplored).errors,
              HasSubstr("'Di' plays in none"));
  const Finished zip = run_ringside({"explore", "-"}, "PK\3\4");
  EXPECT_EQ(zip.status, 1);
  EXPECT_THAT(zip.errors, HasSubstr("zip file"));
}

TEST(Explorer, ADateInAnUnknownFormIsListedAsItWasWritten) {
  for (const char* command : {"games", "explore"})
    EXPECT_THAT(run_ringside({command, "-"}, "[Date \"mar. 5 mai 2026\"] 1.f6").output,
                HasSubstr("mar. 5 mai 2026"));
}

TEST(Explorer, TheShippedStatisticsAddUp) {
  const nlohmann::json found = explored({});
  EXPECT_EQ(found.at("games"), shipped_games().size());
  EXPECT_EQ(found.at("actions").size(), shipped_point_statistics().size());
  ASSERT_EQ(found.at("points").size(), kPointCount);
  double rings = 0;
  for (const nlohmann::json& point : found.at("points")) rings += point.at("share").get<double>();
  EXPECT_NEAR(rings, 8, 1e-6);
  for (const Record& record : shipped_games()) ASSERT_NE(record.outcome(), Outcome::kNone);
}

}  // namespace
}  // namespace ringside::test
