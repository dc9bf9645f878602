// Action lists, official notation and CodinGame's turn lists.

#include <map>
#include <sstream>

#include "records/turn_notation.h"
#include "tests/records/records.h"

namespace ringside::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

TEST(Moves, OfficialNotationMayBeLaidOutInAnyWay) {
  for (const char* text :
       {"1.f6 2.e5 3.g7 4.e6 5.f8 6.h9 7.d4 8.h8 9.f7 10.e4 11.f6-f3 12.e5-b5",
        "1. f6 e5 2. g7 e6 3. f8 h9\n4. d4 h8 5. f7 e4 6. f6 - f3 e5-b5 *",
        "f6 e5\ng7 e6\nf8 h9\nd4 h8\nf7 e4\nf6-f3 e5-b5\n", "f6 e5 g7 e6 f8 h9\nd4 h8 f7 e4 f6-f3\ne5-b5",
        "f6 e5 g7 e6 f8 h9 d4 h8 f7 e4 f6-f3\ne5-b5",
        "1) f6, 2) e5 {a comment,\n[on \"two\"] lines} g7 e6 f8 h9 d4 h8 f7 e4 f6-f3!? e5-b5 # end",
        "1\tf6\n2\te5\n3\tg7\n4\te6\n5\tf8\n6\th9\n7\td4\n8\th8\n9\tf7\n10\te4\n11\tf6-f3\n12\te5-b5"}) {
    EXPECT_THAT(games_in(text), ElementsAre(kOpening + " f6-f3 e5-b5")) << text;
  }
}

TEST(Moves, ShortLinesAreTurnsOnlyIfEachHasOne) {
  EXPECT_THAT(games_in("f6\ne5\ng7\n"), ElementsAre("f6 e5 g7"));
  EXPECT_THAT(games_in("f6 e5\ng7 e6\n"), ElementsAre("f6 e5", "g7 e6"));
}

TEST(Moves, OneBadLineDoesNotChangeHowAnActionListIsRead) {
  for (const std::string& good : {kOpening, kOpening + " f6-f3", game_in(sample("game.actions"))}) {
    for (const std::string bad : {"e5-e8 f6", "f6 e5 f6-f3", "f6 z9", "3.f6 e5", "xe5", "fen 4/7"}) {
      EXPECT_THAT(games_in(between(good + '\n', bad + '\n')), ElementsAre(good, StartsWith("file:2: "), good))
          << bad;
    }
  }
  EXPECT_THAT(games_in(sample("game.actions") + "e5-e8"), testing::SizeIs(2));
}

TEST(Moves, AMistypedFirstPointIsNoTitle) {
  EXPECT_THAT(games_in("ff6\ne5\ng7\n"), ElementsAre(StartsWith("file:1: ")));
  EXPECT_THAT(games_in("ff6 e5\nf6 e5\nf5 e4\n"), ElementsAre(StartsWith("file:1: "), "f6 e5", "f5 e4"));
  EXPECT_THAT(games_in("Rd1 final\nf6\ne5\n"), ElementsAre("f6 e5"));
}

TEST(Moves, TwoResultsMustAgree) {
  EXPECT_THAT(games_in("[Result \"1-0\"]\n1.f6 2.e5 0-1\n"), ElementsAre(HasSubstr("given before as 1-0")));
}

TEST(Moves, ABookMayListPositions) {
  const std::string position = "4/7/8/9/10/4W4/10/9/8/7/4 b 0 0 -";
  EXPECT_THAT(
      games_in("# a book\n" + position + "\nstartpos moves e5\nposition fen " + position + " moves e5\n"),
      ElementsAre("fen " + position + " moves", "e5", "fen " + position + " moves e5"));
  EXPECT_THAT(game_in("4/7/8/9/10/4W5/10/9/8/7/4 b 0 0 -"), StartsWith("file:1: '4/7/8"));
}

TEST(Moves, TheCallersVariantIsForGamesThatStateNone) {
  std::istringstream input("[Variant \"standard\"]\n1.e5\n\n1.f6\n");
  RecordReader reader(input, "file", {Variant::kBlitz});
  EXPECT_EQ(reader.next().value()->game.start().rules().variant, Variant::kStandard);
  EXPECT_EQ(reader.next().value()->game.start().rules().variant, Variant::kBlitz);
  EXPECT_EQ(reader.place(), "file:4");
}

TEST(Moves, TitlesMayStandBetweenGamesButNotWithinOne) {
  EXPECT_THAT(games_in("Game one\n1.f6\n2.e5\nGame two\n1.g7\n"), ElementsAre("f6 e5", "g7"));
  EXPECT_EQ(game_in("1.f6\nsomething\n3.e5\n"), "file:2: 'something': this is not a move");
  EXPECT_EQ(game_in("1.f6\nsomething\n"), "file:2: 'something': this is not a move");
  EXPECT_THAT(game_in("1.f6\n2.oops\n"), StartsWith("file:2: '2.oops': "));
  EXPECT_THAT(game_in("1.oops\n2.f6\n"), HasSubstr("the turns before this one are missing"));
  EXPECT_THAT(games_in("f6 e5\nnot a game\ng7 e6"),
              ElementsAre("f6 e5", StartsWith("file:2: 'not'"), "g7 e6"));
}

TEST(Moves, AnAmbiguousShortFormNamesTheChoices) {
  EXPECT_EQ(game_in("[Position \"WWWW/BBBBB2/8/9/wwwwWw4/9/10/9/8/7/4 w 0 0 -\"]\n\n1.e5-f5;xa2\n"),
            "file:3: '1.e5-f5;xa2': the row is ambiguous: write one of xe1-e5 xe2-e6 before the ring");
}

TEST(Moves, ResultsComeFromATagOrTheLastWordAndMustFitTheBoard) {
  EXPECT_EQ(record_in("[Result \"½–½\"]\n1.f6").outcome(), Outcome::kDraw);
  EXPECT_EQ(record_in("1.f6 2.e5\n0-1\n").outcome(), Outcome::kBlackWins);
  EXPECT_THAT(game_in("[Result \"1/2-1/2\"]\n" + sample("short-form.txt")),
              HasSubstr("but the moves end in"));
}

TEST(Moves, TagsAndMovesMayShareALine) {
  const std::string line = "[Result \"0-1\"] [Termination \"time\"] {Quick.} 1.e6 2.f6\n";
  EXPECT_THAT(games_in(line + line), ElementsAre("e6 f6", "e6 f6"));
  EXPECT_EQ(written(record_in(line), RecordFormat::kOfficial),
            written(record_in(replaced(line, "] ", "]\n")), RecordFormat::kOfficial));
}

TEST(Moves, BadTagsAreRefused) {
  EXPECT_THAT(game_in("[White \"ann\"] [Black ben] 1.f6 2.e5"), HasSubstr("is not a tag"));
  EXPECT_THAT(game_in("[White \"ann\"] Black \"ben\"]\n1.f6"), HasSubstr("is not a tag"));
  EXPECT_THAT(game_in("[White \"ann]\n1.f6"), HasSubstr("is not a tag"));
  EXPECT_THAT(game_in("[Variant \"rapid\"]\n1.f6"), HasSubstr("standard or blitz"));
  EXPECT_THAT(game_in("[Result \"soon\"]\n1.f6"), HasSubstr("the result must be"));
  EXPECT_THAT(game_in("1.f6 {and then\n2.e5"), StartsWith("file:1: the comment"));
}

TEST(Moves, ACommentMayEndInABackslash) {
  for (const char* text :
       {"1.f6 {hmm :-\\} 2.e5 {ok} 3.g7", "1.f6 {hmm :-\\}\n2.e5\n3.g7 {ok}", "f6 {hmm :-\\} e5 g7"}) {
    const Record record = record_in(text);
    EXPECT_EQ(to_string(record.game.actions()), "f6 e5 g7") << text;
    EXPECT_EQ(record.comments().at(1), "hmm :-\\") << text;
  }
  // Only closing braces need a backslash.
  for (const std::string comment : {"a } b", "{a} {b}", ":-}\nmore", "smile :} and {x}"})
    EXPECT_EQ(record_in("1.f6 {" + replaced(comment, "}", "\\}") + "} 2.e5").comments().at(1), comment);
  EXPECT_THAT(games_in("f6 e5\nf6 {oops e5\n"), ElementsAre("f6 e5", HasSubstr("no closing '}'")));
}

TEST(Moves, NumbersThatSkipGetAWarning) {
  std::istringstream input("1.f6 4.e5\n1. f6 e5 2. g7 (2. g8 e6) e6 3. f8\n");
  RecordReader reader(input, "file");
  ASSERT_TRUE(reader.next().value());
  EXPECT_THAT(reader.warnings(), ElementsAre(StartsWith("file:1: '4.e5': the numbers skip")));
  ASSERT_TRUE(reader.next().value());
  EXPECT_THAT(reader.warnings(), ElementsAre());
}

TEST(Moves, CodinGamesOwnRulesEndItsGames) {
  std::map<Ending, Game> games;
  for (std::uint64_t seed = 0; games.empty(); ++seed) {
    const Game game = random_game(seed, {.referee = Referee::kCodinGame});
    if (!record_in(to_string(game.actions())).game.position().is_over())
      games[game.position().ending()] = game;
  }
  const Game passing = record_in(sample("pass.actions")).game;
  Game& blocked = games[Ending::kBlocked] = Game(Position(Rules{.referee = Referee::kCodinGame}));
  for (const Action action : passing.actions()) {
    if (!blocked.position().is_over()) blocked.play(action).or_throw();
  }
  ASSERT_EQ(games.size(), 2);
  for (const auto& [ending, game] : games) {
    std::string list;
    for (const Turn& turn : turns_of(game)) list += to_long_form(turn) + '\n';
    const Record record = record_in(list);
    EXPECT_NE(record.outcome(), Outcome::kNone);
    EXPECT_EQ(record.outcome(), game.position().outcome());
    EXPECT_EQ(record.termination(), to_string(ending));
    EXPECT_EQ(record_in("1." + list).outcome(), Outcome::kNone);
  }
}

TEST(Moves, OnlyTheFirstRingCanBeStolen) {
  EXPECT_EQ(game_in("f6\nSTEAL MSG mine now\ne5\n"), "f6 e5");
  EXPECT_EQ(game_in("f6\nSTEAL\n"), "f6");
  EXPECT_EQ(game_in("f6\ne5\nSTEAL\n"), "file:3: 'STEAL': only the first ring can be stolen");
}

}  // namespace
}  // namespace ringside::test
