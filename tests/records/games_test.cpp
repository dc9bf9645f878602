// Listing games, and the filters that commands share.

#include <filesystem>
#include <nlohmann/json.hpp>
#include <sstream>

#include "records/sources.h"
#include "tests/helpers/program.h"
#include "tests/records/records.h"

namespace ringside::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Words = std::vector<std::string>;

// The third is bad.
const std::string kClub =
    R"([White "Ann"] [Black "Zoë"] [Result "1-0"] [Termination "time"] [Date "2026.03.19"]
1.f6
[White "Ben"] [Black "ann"] [Result "1-0"] [Termination "resignation"]
1.e5 2.f6
[White "Ann"] [Black "Ben"]
1.f6 2.f6
[White "Ben"] [Black "Zoë"] [Result "1/2-1/2"]
1.g7
[White "Anna"] [Black "\x1b[2J"]
1.h8
)";

nlohmann::json listed(Words arguments, const std::string& input = "") {
  arguments.insert(arguments.begin(), {"games", "--json"});
  return nlohmann::json::parse(run_ringside(arguments, input).output).at("games");
}

std::vector<int> numbers_with(Words filters) {
  filters.emplace_back("-");
  std::vector<int> numbers;
  for (const nlohmann::json& game : listed(filters, kClub)) numbers.push_back(game.at("game"));
  return numbers;
}

TEST(Games, ListsTheGoodGamesUnderTheirOwnNumbers) {
  const Finished run = run_ringside({"games", "-"}, kClub);
  EXPECT_EQ(run.output,
            "game  white  black    result   ending       rings  turns  date\n"
            "1     Ann    Zoë      1-0      time         0:0    1      2026-03-19\n"
            "2     Ben    ann      1-0      resignation  0:0    2      -\n"
            "4     Ben    Zoë      1/2-1/2  -            0:0    1      -\n"
            "5     Anna   \\x1b[2J  *        -            0:0    1      -\n");
  EXPECT_THAT(run.errors, HasSubstr("standard input:6: '2.f6'"));
  EXPECT_EQ(run.status, 1);
}

TEST(Games, FiltersByPlayerResultAndEnding) {
  EXPECT_THAT(numbers_with({"--player", "ANN"}), ElementsAre(1, 2));
  EXPECT_THAT(numbers_with({"--player", "ann", "--result", "win"}), ElementsAre(1));
  EXPECT_THAT(numbers_with({"--result", "Loss", "--player", "ann"}), ElementsAre(2));
  EXPECT_THAT(numbers_with({"--player", "Zoë", "--result", "loss,draw"}), ElementsAre(1, 4));
  EXPECT_THAT(numbers_with({"--result", "1-0"}), ElementsAre(1, 2));
  EXPECT_THAT(numbers_with({"--result", "unfinished, 1/2-1/2"}), ElementsAre(4, 5));
  EXPECT_THAT(numbers_with({"--ending", "crash,Time"}), ElementsAre(1));
  EXPECT_THAT(numbers_with({"--result", "black"}), IsEmpty());
  for (const char* result : {"win", "3-2", "1-0,"})
    EXPECT_EQ(run_ringside({"games", "-", "--result", result}, kClub).status, 2) << result;
}

TEST(Games, APlayerIsFoundInAnyLetterCaseAndOnBothSides) {
  const std::string games = R"([White "Émile"] [Black "ΟΔΥΣΣΕΎΣ"]
[White "Lee"] [Black "lee"] [Result "0-1"])";
  for (const char* name : {"émile", "Οδυσσεύς"})
    EXPECT_EQ(listed({"-", "--player", name}, games).size(), 1) << name;
  for (const char* result : {"win", "loss"})
    EXPECT_EQ(listed({"-", "--player", "LEE", "--result", result}, games).size(), 1);
}

TEST(Games, TakesAnEncoding) {
  const std::string game = "[White \"\xc8\xe2\xe0\xed\"]\n1.e5\n";
  EXPECT_EQ(listed({"-", "--encoding", "windows-1251"}, game).at(0).at("white"), "Иван");
  const Finished run = run_ringside({"games", "-"}, game);
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.errors, HasSubstr("--encoding"));
  EXPECT_EQ(run_ringside({"games", "-", "--encoding", "klingon"}, game).status, 2);
}

TEST(Games, SkippingTheNotesLosesOnlyThem) {
  for (const char* name : {"annotated.official", "annotated.sgf"}) {
    std::istringstream input(sample(name));
    const Record bare = RecordReader(input, name, {.skips_notes = true}).next().value().or_throw();
    const Record whole = record_in(sample(name));
    EXPECT_EQ(bare.game.actions(), whole.game.actions());
    EXPECT_EQ(bare.outcome(), whole.outcome());
    EXPECT_THAT(bare.comments(), testing::Each(""));
    EXPECT_THAT(whole.comments(), testing::Contains(testing::Ne("")));
  }
}

TEST(Games, SaysWhenTheFiltersLeaveNothing) {
  const Finished run = run_ringside({"games", "-", "--player", "nobody"}, "f6 e5\ng7 e6\n");
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(run.output, "");
  EXPECT_THAT(run.errors, HasSubstr("no game passes the filters, out of 2"));
}

TEST(Games, ConvertTakesTheSameFiltersAndNumbers) {
  EXPECT_EQ(run_ringside({"convert", "-", "--to", "actions", "--player", "ben"}, kClub).output,
            "e5 f6\ng7\n");
  const Finished fourth = run_ringside({"convert", "-", "--to", "actions", "--game", "4"}, kClub);
  EXPECT_EQ(fourth.output, "g7\n");
  EXPECT_EQ(fourth.status, 0);
  EXPECT_THAT(run_ringside({"convert", "-", "--to", "actions", "--game", "6"}, kClub).errors,
              HasSubstr("there is no game 6: the last is game 5"));
}

TEST(Games, AFolderStandsForItsRecordsAndTournaments) {
  const TemporaryFolder folder;
  std::filesystem::create_directories(folder / "2026/.hidden");
  std::filesystem::copy(source_path("tests/samples/tournament-1"), folder / "cup");
  write_file(folder / "2026/a.sgf", sample("game.sgf"));
  write_file(folder / "2026/.hidden/b.sgf", sample("game.sgf"));
  write_file(folder / "notes.txt", "Dear diary");
  write_file(folder / "output", "");
  write_file(folder / "library.json", read_file(source_path("tests/samples/board-library-v1.json")));
  write_file(folder / "kept.json", read_file(source_path("tests/samples/kept-review-v1.json")));
  for (int run = 0; run < 2; ++run) {
    const Finished review = run_ringside(
        {"analyze", folder / "2026", "--nodes", "100", "--no-cache", "--html", folder / "2026/a.html"});
    EXPECT_EQ(review.status, 0) << review.errors;
  }
  EXPECT_THAT(run_ringside({"games", folder / "2026/a.html"}).errors, HasSubstr("no game found"));

  const nlohmann::json games = listed({folder / ""});
  ASSERT_EQ(games.size(), 1 + lines_of(read_file(folder / "cup/games.jsonl")).size());
  EXPECT_EQ(std::filesystem::path(games[0].at("source").get<std::string>()), folder / "2026/a.sgf");
  EXPECT_EQ(games[0].at("white"), "engine \"A\"");
  EXPECT_EQ(games.back().at("source"), folder / "cup");
  EXPECT_EQ(games.back().at("game"), games.size() - 1);
  const Finished run = run_ringside({"games", folder / ""});
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(lines_of(run.errors),
              ElementsAre(HasSubstr("kept.json is passed over"), HasSubstr("library.json is passed over"),
                          HasSubstr("notes.txt is passed over")));
  EXPECT_EQ(run_ringside({"games", folder / "notes.txt"}).status, 1);
}

TEST(Games, AFolderHidesNoGameAndInventsNone) {
  const TemporaryFolder folder;
  const TemporaryFolder elsewhere;
  for (const auto& file : std::filesystem::directory_iterator(source_path("tests/samples/tournament-1")))
    write_file(folder / file.path().filename().string(), read_file(file.path().string()));
  write_file(folder / "a.txt", "1. 2026 Club Championship\n" + sample("game.official"));
  write_file(folder / "b.sgf", sample("game.sgf"));
  write_file(folder / "b.sgf~", sample("game.sgf"));
  write_file(folder / "book.txt", "f6 e5\ng7\n");
  write_file(folder / "long book.txt", kOpening + " f6-f3\n" + kOpening + " f6-i6\n");
  write_file(folder / "log",
             "0.000012 0 - = a run begins\n0.1 1 a > position startpos moves f6 e5 g7 e6 f8 h9\n");
  write_file(folder / "resigned.txt", kOpening + " f6-f3\n");
  Words names = {"", "a.txt", "b.sgf", "resigned.txt"};
#ifndef _WIN32
  write_file(elsewhere / "c.sgf", sample("game.sgf"));
  std::filesystem::create_directory_symlink(elsewhere / "", folder / "to");
  std::filesystem::create_directory_symlink(folder / "", elsewhere / "back");
  std::filesystem::create_symlink("b.sgf", folder / "twice.sgf");
  names.emplace_back("to/c.sgf");
#endif
  Words notices;
  GameSources games({folder / ""}, {}, [&](const Notice& notice) { notices.push_back(notice.message); });
  Words found;
  while (const std::optional<FoundGame> game = games.next()) {
    if (game->number == 1) found.push_back(game->source.substr((folder / "").size()));
  }
  EXPECT_EQ(found, names);
  EXPECT_FALSE(games.has_failed());
  EXPECT_THAT(notices, ElementsAre(HasSubstr("b.sgf~ is passed over"), HasSubstr("book.txt is passed over"),
                                   HasSubstr("long book.txt is passed over")));
  EXPECT_EQ(listed({folder / "book.txt"}).size(), 2);
}

}  // namespace
}  // namespace ringside::test
