#include "review/threat.h"

#include <gmock/gmock.h>

#include <set>

#include "engine/rules/movegen.h"
#include "engine/rules/position_string.h"
#include "tests/helpers/games.h"
#include "tests/helpers/program.h"

namespace ringside::test {
namespace {

using testing::HasSubstr;

// Black's ring on e5 makes a third row by leaving a marker there. White can flip e2 with b2-f2.
constexpr std::string_view kBlackThreatens = "4/WW5/8/9/bbbbB5/9/10/9/8/7/WBBW w 1 2 -";

Result<Threat> threat_in(std::string_view position) {
  Analyser analyser("", {});
  return find_threat(parse_position(position).or_throw(), analyser, 2000);
}

TEST(Threat, TheFlippableMarkersAreThoseThatSomeMoveChanges) {
  for (int seed = 1; seed <= 20; ++seed) {
    const Game game = random_game(seed);
    Position position;
    for (const Action action : game.actions()) {
      position.play(action);
      if (position.phase() != Phase::kMove) continue;
      const FlippableMarkers found = flippable_markers(position);
      std::set<Point> by_anyone;
      for (const Side side : kSides) {
        auto setup = position.setup();
        setup.next_mover = side;
        const Position before = Position::from_setup(setup).or_throw();
        std::set<Point> changed;
        for (const Action move : legal_actions(before)) {
          const Position after = before.after(move);
          for (const Point point : kAllPoints) {
            if (contains(before.board().markers(), point) && after.at(point) != before.at(point))
              changed.insert(point);
          }
        }
        ASSERT_EQ(found.by[side], std::vector(changed.begin(), changed.end())) << to_string(position);
        by_anyone.merge(changed);
      }
      by_anyone.insert(found.by_nobody.begin(), found.by_nobody.end());
      ASSERT_EQ(by_anyone.size(), position.marker_count());
      for (const Point point : found.by_nobody) {
        for (const Side side : kSides) ASSERT_EQ(std::ranges::count(found.by[side], point), 0);
      }
    }
  }
}

TEST(Threat, WhereWhoeverMovesWinsTheMoveIsWorthEverything) {
  const Result<Threat> threat = threat_in("4/wwwwW2/8/9/bbbbB5/9/10/9/8/7/WBBW w 2 2 -");
  EXPECT_EQ(threat->cost(), 1);
  EXPECT_THAT(threat_text(threat), HasSubstr("That would cost White 100 points, from 100% to 0%."));
}

TEST(Threat, ItIsTheOpponentsWholeTurn) {
  const Result<Threat> threat = threat_in(kBlackThreatens);
  EXPECT_EQ(after_all(threat->skipped, threat->turn()).outcome(), Outcome::kBlackWins);
  EXPECT_EQ(threat->value_if_skipped, 0);
  EXPECT_THAT(threat_text(threat), HasSubstr("If it were Black's move, Black would play e5-"));
  EXPECT_THAT(threat_text(threat), HasSubstr(" and win."));
  EXPECT_EQ(threat_json(threat).at("actions").at(1), "xe1-e5");
}

TEST(Threat, ThereIsNoneUnlessARingIsAboutToMove) {
  EXPECT_THAT(threat_text(threat_in(to_string(Position()))), HasSubstr("until all the rings are placed"));
  const Result<Threat> removal = threat_in("4/WW5/8/9/bbbbbB4/9/10/9/8/7/WBBW w 1 2 -");
  EXPECT_EQ(threat_text(removal), "Black has a removal to make first.");
  EXPECT_TRUE(threat_json(removal).is_null());
  EXPECT_THAT(threat_text(threat_in(to_string(random_game(1).position()))), HasSubstr("game is over"));
}

TEST(Threat, AnalyzeShowsItForAPosition) {
  const std::string position(kBlackThreatens);
  EXPECT_THAT(run_ringside({"analyze", "-", "--nodes", "200"}, position).output, HasSubstr(" and win."));
  const auto answer =
      nlohmann::json::parse(run_ringside({"analyze", "-", "--nodes", "200", "--json"}, position).output);
  EXPECT_EQ(answer.at("threat").at("value_if_skipped"), 0);
  EXPECT_EQ(answer.at("flippable").at("nobody"), nlohmann::json::array({"e1"}));
}

TEST(Threat, AGameInTheTerminalShowsIt) {
  const Finished run = run_ringside({"play", "--position", std::string(kBlackThreatens)}, "threat\n");
  EXPECT_THAT(run.output, HasSubstr(" and win."));
  EXPECT_THAT(run.output, HasSubstr("White can flip: e2 e4\n"));
}

}  // namespace
}  // namespace ringside::test
