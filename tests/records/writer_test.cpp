#include "tests/records/records.h"

namespace ringside::test {
namespace {

using testing::HasSubstr;

constexpr std::array kFormats = {RecordFormat::kActions, RecordFormat::kOfficial, RecordFormat::kSgf};
constexpr std::array kFormatsWithNames = {RecordFormat::kOfficial, RecordFormat::kSgf};

void expect_games_read_back(const std::vector<Game>& games, RecordFormat format) {
  RecordWriter writer(format);
  std::string text;
  for (const Game& game : games) text += writer.write({game}).or_throw();
  const std::vector<Result<Record>> records = read_records(text);
  ASSERT_EQ(records.size(), games.size()) << text;
  for (std::size_t index = 0; index < games.size(); ++index) {
    ASSERT_TRUE(records[index]) << records[index].error().message;
    ASSERT_TRUE(records[index]->game == games[index]) << "game " << index << " of\n" << text;
  }
}

Game cut(Game game, std::size_t length) {
  game.keep_first(length);
  return game;
}

TEST(Writers, WholeGamesReadBack) {
  std::vector<Game> games(200);
  for (std::size_t seed = 0; seed < games.size(); ++seed) {
    games[seed] = random_game(seed, {seed % 4 == 3 ? Variant::kBlitz : Variant::kStandard});
  }
  for (const RecordFormat format : kFormats) expect_games_read_back(games, format);
}

TEST(Writers, GamesCutAnywhereReadBackAloneAndTogether) {
  const Game game = record_in(sample("game.actions")).game;
  for (const RecordFormat format : kFormats) {
    for (std::size_t length = 0; length <= game.actions().size(); ++length) {
      expect_games_read_back({cut(game, length)}, format);
      expect_games_read_back({cut(game, length), cut(random_game(length), length), cut(game, 1)}, format);
      for (const std::size_t before : {0, 1, 3, 9, 10}) {
        expect_games_read_back({cut(random_game(1), before), cut(game, length)}, format);
      }
    }
  }
}

TEST(Writers, GamesFromAnyPositionReadBackButSgfRefusesThem) {
  for (const Variant variant : {Variant::kStandard, Variant::kBlitz}) {
    const Game whole = random_game(5, {variant});
    std::vector<Game> games;
    Position position = whole.start();
    for (const Action action : whole.actions()) {
      position.play(action);
      Game& game = games.emplace_back(position);
      for (std::size_t next = games.size(); next < whole.actions().size(); ++next) {
        game.play(whole.actions()[next]).or_throw();
      }
    }
    expect_games_read_back(games, RecordFormat::kActions);
    expect_games_read_back(games, RecordFormat::kOfficial);
    EXPECT_THAT(write_record({games[0]}, RecordFormat::kSgf).error().message, HasSubstr("set position"));
  }
}

TEST(Writers, APassReadsBack) {
  const Game game = record_in(sample("pass.actions")).game;
  ASSERT_THAT(game.actions(), testing::Contains(Action::pass()));
  for (const RecordFormat format : kFormats) expect_games_read_back({game}, format);
}

TEST(Writers, NamesStayText) {
  for (const std::string name : {"a \"b\" c\\", "]\n(;GM[24]", "\"] [Result \"0-1", "?", " x ", "Zoë – “Ж”",
                                 "\x1b[2J\r", "\\x41", "e5 f6 {", "a places a ring on F6", "{\"format\""}) {
    for (const RecordFormat format : kFormatsWithNames) {
      const Record record{cut(random_game(1), 12), {{name, "b"}}, Outcome::kWhiteWins, name};
      const std::string text = written(record, format);
      const Record again = record_in(text);
      EXPECT_EQ(again.names, record.names) << text;
      EXPECT_EQ(again.termination(), name) << text;
      EXPECT_EQ(again.outcome(), Outcome::kWhiteWins) << text;
      EXPECT_THAT(text, testing::Not(HasSubstr("\x1b")));
    }
  }
}

TEST(Writers, ResultsOffTheBoardAreKeptEvenBetweenNamesakes) {
  for (const Outcome outcome : {Outcome::kNone, Outcome::kWhiteWins, Outcome::kBlackWins, Outcome::kDraw}) {
    for (const std::string termination : {"", "resignation", "time", "crash"}) {
      for (const RecordFormat format : kFormatsWithNames) {
        const Record again =
            record_in(written({cut(random_game(2), 15), {{"x", "x"}}, outcome, termination}, format));
        EXPECT_EQ(again.outcome(), outcome);
        EXPECT_EQ(again.termination(), termination);
      }
    }
  }
}

TEST(Writers, TagsAndAnnotationsGoThroughBothFormats) {
  const std::string text = R"([White "?"]
[Black "\u009b"]
[Result "*"]
[Event "Club [A] night"]
[Site "?"]
[Round "3.1"]
[Room "two words"]

1.f6!
  (1.g7?? {No.})
2.e5?!
3.g7!?
4.e6!!
5.f8?
)";
  EXPECT_EQ(record_in(text).names[Side::kBlack], "\u009b");
  const std::string sgf = written(record_in(text), RecordFormat::kSgf);
  EXPECT_THAT(sgf, testing::AllOf(HasSubstr("RO[3.1]"), HasSubstr("F 6]TE[1]")));
  EXPECT_EQ(written(record_in(sgf), RecordFormat::kOfficial), text);
}

TEST(Writers, NoTagsNameChangesTheGame) {
  Record record = record_in("1.f6");
  record.tags = {{"Result", "1-0"}, {"a b\"]\n", "x"}, {"", "y"}, {"Round", "1"}, {"round", "2"}};
  for (const RecordFormat format : kFormatsWithNames) {
    const Record again = record_in(written(record, format));
    EXPECT_EQ(again.outcome(), Outcome::kNone);
    EXPECT_EQ(again.tags.size(), record.tags.size());
  }
}

TEST(Writers, AResignationStaysWithItsLineWhicheverLineComesFirst) {
  Record record = record_in("1.f6 2.e5 (2.e6 3.g7) 1-0");
  record.declared_termination = kResignation;
  record.notes.make_main_line(record_in("f6 e6 g7").game.actions());
  for (const RecordFormat format : kFormatsWithNames) {
    const Record again = record_in(written(record, format));
    EXPECT_EQ(again.game, record.game);
    EXPECT_EQ(again.outcome(), Outcome::kWhiteWins);
    EXPECT_EQ(again.termination(), kResignation);
    EXPECT_THAT(written(again, RecordFormat::kOfficial), HasSubstr("(2.e6 3.g7)"));
  }
}

TEST(Writers, ScoresAndTimesBecomeComments) {
  Record record = record_in("1.f6 2.e5 3.g7");
  record.action_notes = {
      {}, {"cp -12", 8, std::chrono::microseconds(31'250)}, {"", {}, std::chrono::seconds(2)}};
  for (const RecordFormat format : kFormatsWithNames) {
    EXPECT_THAT(record_in(written(record, format)).comments(),
                testing::ElementsAre("", "", "cp -12, depth 8, 31.25 ms", "2000 ms"));
  }
}

TEST(Writers, StillWriteTheSamples) {
  const Record record = record_in(sample("game.official"));
  EXPECT_EQ(written(record, RecordFormat::kActions), sample("game.actions"));
  EXPECT_EQ(written(record, RecordFormat::kOfficial), sample("game.official"));
  EXPECT_EQ(written(record, RecordFormat::kSgf), sample("game.sgf"));
}

}  // namespace
}  // namespace ringside::test
