#include <set>

#include "engine/rules/movegen.h"
#include "engine/rules/playout.h"
#include "match/referee.h"
#include "platform/text.h"
#include "protocol/codingame/messages.h"
#include "protocol/col333/bot.h"
#include "records/col333_notation.h"
#include "records/turn_notation.h"
#include "tests/helpers/games.h"
#include "tests/helpers/patterns.h"
#include "tests/match/fixture.h"

namespace ringside::test {
namespace {

// A slow machine must not cost these bots a game.
const Words kCol333{"proto=col333", "tc=1+0", "timemargin=60000"};
const Words kCodinGame{"proto=codingame", "timemargin=60000"};
const Words kSmallAndQuick{"--option", "Hash=1", "MoveOverhead=5000"};

class BotMatch : public MatchTest {
 protected:
  // A CodinGame bot cannot be given a book.
  BotMatch() { use_built_in_book = true; }

  // A bot that is a shell script.
  Words script(const std::string& name, const std::string& text) const {
    needs_posix("shell");
    write_file(folder / name, text);
    return {"--engine", "cmd=sh", "name=" + name, "args=" + folder / name};
  }

  // Ours, with debugging text before each line.
  Words chatty(const std::string& name, const std::string& arguments, const std::string& ending = "") const {
    return script(name, "'" + program_path() + "' " + arguments +
                            " --option Hash=1 MoveOverhead=5000 | while read -r line; do\n" +
                            "echo '# thinking'; echo 'S is the best verb'; echo depth 3 >&2; echo \"$line" +
                            ending + "\"\ndone");
  }
};

TEST_F(BotMatch, EveryProtocolMeetsEveryOther) {
  play(mock("ugi") + Words{"nodes=1"} + chatty("course", "col333") + kCol333 +
           chatty("arena", "codingame --turn-time 1", "; MSG hello") + kCodinGame,
       1);
  ASSERT_EQ(games().size(), 6);
  for (const StoredGame& stored : games()) {
    EXPECT_FALSE(is_forfeit(stored.ending)) << stored.cause;
    EXPECT_TRUE(stored.game.starts_from_empty_board());
    EXPECT_LE(stored.opening_length, 2);
  }
}

TEST_F(BotMatch, TheOtherEnginesFirstRingIsDrawnFromTheSeed) {
  play(mock("ugi") + Words{"nodes=1"} + script("quitter", "read -r line; echo P 0 0") + kCol333, 3);
  std::set<std::string> rings;
  for (const StoredGame& stored : games()) {
    EXPECT_EQ(stored.ending, MatchEnding::kCrash);
    EXPECT_EQ(stored.opening_length, stored.names[Side::kWhite] == "ugi" ? 1 : 2);
    if (stored.opening_length == 1) rings.insert(to_string(stored.game.actions().at(0)));
  }
  EXPECT_EQ(rings.size(), 3);
}

TEST_F(BotMatch, BadBotsForfeit) {
  const auto cause = [&](const std::string& name, const Words& keys, const std::string& text) {
    play(script(name, text + "; sleep 100") + keys + mock("ugi") + Words{"nodes=1"}, 1, name + "-out");
    const StoredGame stored = games(name + "-out").at(0);
    EXPECT_EQ(stored.outcome, Outcome::kBlackWins);
    return std::string(to_string(stored.ending)) + ": " + stored.cause;
  };
  EXPECT_THAT(cause("off", kCol333, "echo P 9 9"), HasSubstr("illegal: played 'P 9 9'"));
  EXPECT_THAT(cause("greedy", kCol333, "echo P 0 0 P 1 0"), HasSubstr("illegal: played"));
  EXPECT_THAT(cause("thief", kCodinGame, "echo no; echo STEAL"), HasSubstr("illegal: played STEAL"));
  EXPECT_THAT(cause("late", {"proto=codingame", "movetime=9000", "timemargin=400"}, "echo yes"),
              HasSubstr("time: did not send a turn within 500 ms"));
  EXPECT_THAT(cause("vague", {"proto=codingame", "timemargin=400"}, "echo yes; echo what"),
              HasSubstr("illegal: sent 'what'"));
}

TEST_F(BotMatch, ABotThatWaitsForAPassDoesNotLoseOnTime) {
  needs_posix("shell");
  const std::vector<Player> players =
      parse_players({{"cmd=sh", "args=-c 'sleep 100'", "proto=col333", "tc=0.001", "timemargin=1"},
                     {"cmd=" + mock_path(), "nodes=1"}},
                    {})
          .or_throw();
  const auto ending_after = [&](const std::string& actions) {
    const std::array clients{make_client(players[0], {}), make_client(players[1], {})};
    Opening opening;
    for (const std::string_view token : split_words(actions))
      opening.game.play(parse_action(token).or_throw()).or_throw();
    const StoredGame stored =
        play_game({{Seat{&players[0], clients[0].get()}, Seat{&players[1], clients[1].get()}}}, opening, {},
                  [](const auto&...) {});
    EXPECT_TRUE(parse_stored_game(to_stored_line(stored)));
    return std::pair(stored.ending, stored.outcome);
  };
  // The last action walls Black's rings in.
  const std::string actions = "h9 j11 j10 h11 g10 g11 f10 i10 i9 h10 g10-g9 h11-i11";
  EXPECT_EQ(ending_after(actions + " i9-i8"), std::pair(MatchEnding::kAdjudication, Outcome::kDraw));
  EXPECT_EQ(ending_after(actions), std::pair(MatchEnding::kTime, Outcome::kBlackWins));
}

std::vector<Action> random_turn(const Position& position, Random& random) {
  const std::vector<std::vector<Action>> turns = legal_turns(position);
  return turns[random.below(static_cast<std::uint32_t>(turns.size()))];
}

Position after(Position position, const std::vector<Action>& turn) {
  for (const Action action : turn) position.play(action);
  return position;
}

// Plays our bot, as Black, against random turns. Gives the most markers that were on the board.
int referee_col333(std::uint64_t seed) {
  Program bot(Words{"col333"} + kSmallAndQuick + Words{"Level=1", "Seed=" + std::to_string(seed)});
  bot.send("2 5 1\r");
  Position position(Rules{.referee = Referee::kCol333});
  Random random(seed);
  int most_markers = 0;
  while (!position.is_over()) {
    if (position.actor() == Side::kWhite) {
      const std::vector<Action> turn = random_turn(position, random);
      bot.send(to_col333(turn));
      position = after(position, turn);
    } else {
      position = after(position, parse_col333_turn(position, bot.read_line().value()).or_throw());
    }
    most_markers = std::max(most_markers, position.marker_count());
  }
  EXPECT_EQ(bot.finish().status, 0);
  return most_markers;
}

TEST(Col333Bot, PlaysOnPastTheLastMarker) {
  for (std::uint64_t seed = 1; referee_col333(seed) <= kMarkerSupply + 1; ++seed) ASSERT_LT(seed, 200);
}

TEST(Col333Bot, RefusesOtherGamesAndBadTurns) {
  for (const auto& [input, message] : {std::pair{"1 6 150 5\n", "line 1: only games with 5 rings"},
                                       {"1 5 150 6\n", "line 1: only games with rows of 5"},
                                       {"hello\n", "line 1: expected 'player rings seconds row_length'"},
                                       {"2 5 150 5\n\nP 6 0\n", "line 3: 'P 6 0'"}}) {
    const Finished finished = run_ringside(Words{"col333"} + kSmallAndQuick, input);
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.errors, HasSubstr(message));
    EXPECT_EQ(finished.output, "");
  }
}

TEST(Col333Bot, TheWrapperStartsIt) {
  Program wrapped({"RINGSIDE=" + program_path(), "sh", source_path("scripts/col333.sh").string()}, "env");
  wrapped.send("1 5 1 5");
  EXPECT_TRUE(parse_col333_turn(Position(), wrapped.read_line().value()));
  EXPECT_EQ(wrapped.finish().status, 0);
}

// What the bot says when Black has been handed the rows b1-b5 and d1-d5.
Words answers_after_two_rows(AfterTwoRows manner, const std::string& input) {
  Engine engine;
  std::istringstream heard(input);
  std::ostringstream said;
  const Position start = position_of("WWWW/bbbbb2/W7/bbbbb4/10/9/10/9/8/B6/BBBB b 0 0 -", kCol333Rules);
  play_col333(engine, heard, said, manner, start).or_throw();
  return lines_of(said.str());
}

TEST(Col333Bot, MovesAfterTwoRowsUnlessTheCourseRefereeForbidsIt) {
  const std::string two_rows = "(RS [0-9 ]+RE [0-9 ]+X [0-9 ]+){2}";
  const std::string move = "S [0-9 ]+M [0-9 ]+";
  const auto line = [](const std::string& turn) { return to_col333(actions_in(turn).or_throw()) + '\n'; };
  EXPECT_THAT(answers_after_two_rows(AfterTwoRows::kMove, "2 5 0\n"),
              ElementsAre(MatchesPattern(two_rows + move)));
  EXPECT_THAT(answers_after_two_rows(AfterTwoRows::kLoseTheMove, "2 5 0\n" + line("c1-c2")),
              ElementsAre(MatchesPattern(two_rows), MatchesPattern(move)));
  for (const std::string ending : {"", ";j5-j6"}) {
    EXPECT_THAT(answers_after_two_rows(AfterTwoRows::kMove, "1 5 0\n" + line("xb1-b5xk7;xd1-d5xk8" + ending)),
                ElementsAre(MatchesPattern(move)));
  }
}

std::string codingame_input(const Position& position, const Words& offers) {
  std::string text = "11\n";
  for (int column = 0; column < kGridSize; ++column)
    text += codingame_column(position, column, position.actor()) + '\n';
  text += std::to_string(offers.size()) + '\n';
  for (const std::string& offer : offers) text += offer + '\n';
  return text;
}

Words offers_in(const Position& position) {
  Words offers;
  for (const std::vector<Action>& turn : legal_turns(position)) offers.push_back(to_long_form(turn));
  return offers;
}

TEST(CodinGame, CellsAreSeenFromTheBotsSide) {
  const Position position = position_after("b1 b7 a2 a3 c1 c2 d1 d2 e1 e2 b1-b2 b7-b5");
  EXPECT_EQ(codingame_column(position, 1, Side::kWhite), "SR..r.s");
  EXPECT_EQ(codingame_column(position, 1, Side::kBlack), "sr..R.S");
}

TEST(CodinGameBot, AlwaysAnswersWithAnOffer) {
  Program bot(Words{"codingame", "--turn-time", "1"} + kSmallAndQuick);
  bot.send("1");
  EXPECT_EQ(bot.read_line(), "yes");
  for (const Position& position : random_positions(3, {.referee = Referee::kCodinGame})) {
    if (position.is_over() || position.phase() == Phase::kRemoveRing ||
        position.actor() != position.next_mover())
      continue;
    const Words offers = offers_in(position);
    bot.write(codingame_input(position, offers));
    EXPECT_THAT(offers, ::testing::Contains(bot.read_line().value()));
  }
  EXPECT_EQ(bot.finish().status, 0);
}

TEST(CodinGameBot, StealsTheRingsThatTheEngineLikes) {
  int stolen = 0;
  for (const std::string_view ring : {"f6", "f7", "e7", "f8", "f9", "f10", "b1", "a2"}) {
    const Position position = position_after(ring);
    Engine engine;
    engine.set_option("Hash", "1").or_throw();
    engine.set_position(position);
    const SearchReport report = engine.search({.move_time = Milliseconds(0)}).or_throw();
    const bool is_good = report.lines.front().score.centipoints < 0;
    const std::string input = "2\n" + codingame_input(position, offers_in(position) + Words{"STEAL"});
    EXPECT_THAT(lines_of(run_ringside(Words{"codingame", "--turn-time", "0"} + kSmallAndQuick, input).output),
                ElementsAre("yes", is_good ? "STEAL" : to_string(report.best())));
    if (is_good) ++stolen;
  }
  EXPECT_GT(stolen, 0);
}

TEST(CodinGameBot, NamesABadLine) {
  const Finished finished = run_ringside(Words{"codingame"} + kSmallAndQuick, "1\n11\n....\n..?....\n");
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.errors, HasSubstr("line 4: column b must be 7 cells"));
}

}  // namespace
}  // namespace ringside::test
