// What holds for every format. The samples are all one game, which Ringside's random player made.

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <sstream>

#include "engine/support/random.h"
#include "records/record_lines.h"
#include "tests/records/records.h"

namespace ringside::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::string as_utf16(const std::string& text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : std::filesystem::path(std::u8string(text.begin(), text.end())).u16string()) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  return bytes;
}

std::string in_upper_case(std::string text) {
  std::ranges::transform(text, text.begin(), [](unsigned char letter) { return std::toupper(letter); });
  return text;
}

constexpr std::array kSamples = {"game.actions",   "game.official",     "game.sgf",
                                 "short-form.txt", "boardspace.sgf",    "bga.txt",
                                 "codingame.txt",  "col333-server.txt", "col333-client.txt"};

class EveryFormat : public testing::TestWithParam<const char*> {
 protected:
  const std::string text_ = sample(GetParam());
  const std::string game_ = lines_of(sample("game.actions")).at(0);
};

INSTANTIATE_TEST_SUITE_P(Samples, EveryFormat, testing::ValuesIn(kSamples));

TEST_P(EveryFormat, ReadsTheSameHoweverItWasSaved) {
  const std::string mark = "\xEF\xBB\xBF";
  for (const std::string& variant :
       {text_, text_.substr(0, text_.size() - 1), mark + text_, replaced(text_, "\n", "\r\n"),
        replaced(text_, "\n", "\r"), replaced(text_, "\n", " \n\n\t"), as_utf16(mark + text_, false),
        as_utf16(mark + text_, true), in_upper_case(text_), "\x1b[1;32m" + replaced(text_, "\n", "\x1b[0m\n"),
        "p1 vs p2\nA1 League final\n" + text_, replaced(text_, "-", "–"), replaced(text_, "-", "−"),
        "Caf\xe9 Cup (final), 2024\n-----\n\n" + text_, "1. Open de Yinsh\nBlitz or not?\n" + text_}) {
    EXPECT_THAT(games_in(variant), ElementsAre(game_)) << variant.substr(0, 200);
  }
}

TEST_P(EveryFormat, HoldsSeveralGames) {
  EXPECT_THAT(games_in(text_ + text_ + "\n" + text_), ElementsAre(game_, game_, game_));
}

TEST_P(EveryFormat, MayBeJoinedToAnyOther) {
  const std::string stored =
      lines_of(read_file(source_path("tests/samples/tournament-1/games.jsonl"))).at(0) + '\n';
  EXPECT_THAT(games_in(between(text_, stored)), ElementsAre(game_, game_in(stored), game_));
  for (const char* other : kSamples)
    EXPECT_THAT(games_in(text_ + sample(other)), ElementsAre(game_, game_)) << other;
}

TEST_P(EveryFormat, MayFollowALogThatLacksItsLastLineEnd) {
  const std::string server = sample("col333-server.txt");
  for (const std::string& log :
       {server.substr(0, server.size() - 1),
        sample("col333-client.txt") + "Your Score : 8.004\nOpponent's Score : 2.01",
        sample("bga.txt") + "first has removed 3 rings", sample("bga.txt") + "End of game"}) {
    EXPECT_THAT(games_in(log + text_), ElementsAre(game_, game_)) << log.substr(log.size() - 30);
  }
}

TEST_P(EveryFormat, LosesNoTurnUnnoticedWhereItRunsIntoTheNextFile) {
  const std::string unended = text_.substr(0, text_.find_last_not_of('\n') + 1);
  for (const char* other : kSamples) {
    const std::vector<Result<Record>> records = read_records(unended + sample(other), "file");
    if (std::ranges::all_of(records, [](const Result<Record>& record) { return bool(record); })) {
      EXPECT_THAT(games_in(unended + sample(other)), ElementsAre(game_, game_)) << other;
    }
  }
}

TEST(JoinedFiles, ALastTurnIsNotTakenForATitle) {
  const std::string list = sample("codingame.txt");
  const std::string start = list.substr(0, list.find("i9-i5"));
  const auto with = [&](const char* line) {
    return read_records(start + line + sample("game.official"), "file");
  };
  for (const char* turn : {"i9-i5 is a good one\n", "I9-I5", "xc3"}) {
    const std::vector<Result<Record>> records = with(turn);
    ASSERT_EQ(records.size(), 2) << turn;
    ASSERT_FALSE(records[0]) << turn;
    EXPECT_THAT(records[0].error().message, HasSubstr("a turn runs into other text"));
  }
  for (const char* title : {"E3-Open in May\n", "Xmas Cup\n", "B2 League final\n"})
    EXPECT_TRUE(with(title).at(0)) << title;
}

TEST_P(EveryFormat, DoesNotSwallowTheNextFormatWhenItIsCutShort) {
  const std::string half = text_.substr(0, text_.find_first_of(" \n", text_.size() / 2)) + '\n';
  for (const char* other : {"game.official", "game.sgf", "game.actions", "bga.txt"}) {
    if (other == std::string_view(GetParam())) continue;
    EXPECT_THAT(games_in(half + sample(other)), ElementsAre(testing::_, game_)) << other;
  }
}

TEST_P(EveryFormat, SurvivesDamageAndGivesOnlyGamesThatCanBeWritten) {
  Random random(7);
  for (int trial = 0; trial < 150; ++trial) {
    std::string damaged = text_;
    for (int edit = 0; edit < 3; ++edit) {
      const std::size_t at = random.below(damaged.size());
      damaged.replace(at, random.below(12), text_.substr(random.below(text_.size()), random.below(12)));
    }
    for (const Result<Record>& record : read_records(damaged, "file")) {
      if (record) {
        EXPECT_TRUE(record_in(written(*record, RecordFormat::kOfficial)).game == record->game);
      } else {
        EXPECT_THAT(record.error().message, StartsWith("file:"));
      }
    }
  }
}

struct Mistake {
  const char* file;
  const char* right;
  const char* wrong;
};

// Each turns the first ring move into one from an empty point.
TEST(Reader, NamesABadGamesLineMoveAndReasonAndReadsTheRest) {
  const std::string game = lines_of(sample("game.actions")).at(0);
  for (const Mistake& mistake : {Mistake{"game.actions", "i9-i5", "a2-a3"},
                                 {"game.official", "i9-i5", "a2-a3"},
                                 {"short-form.txt", "i9-i5", "a2-a3"},
                                 {"codingame.txt", "i9-i5", "a2-a3"},
                                 {"boardspace.sgf", "move I 9 I 5", "move A 2 A 3"},
                                 {"col333-server.txt", "S 3 3 M 4 9", "S 5 21 M 5 22"},
                                 {"col333-client.txt", "S 3 3 M 4 9", "S 5 21 M 5 22"}}) {
    const std::string good = sample(mistake.file);
    const std::size_t at = good.find(mistake.right);
    ASSERT_NE(at, std::string::npos) << mistake.file;
    const std::string bad = std::string(good).replace(at, std::strlen(mistake.right), mistake.wrong);
    const auto line = std::ranges::count(good + good.substr(0, at), '\n') + 1;
    EXPECT_THAT(games_in(between(good, bad)),
                ElementsAre(game,
                            AllOf(StartsWith("file:" + std::to_string(line) + ": "), HasSubstr(mistake.wrong),
                                  HasSubstr("White has no ring on a2")),
                            game))
        << mistake.file;
  }
}

std::string white_in(const std::string& bytes, const std::string& encoding = "") {
  std::istringstream input(bytes);
  RecordReader reader(input, "file", {.encoding = encoding});
  const Record record = reader.next().value().or_throw();
  EXPECT_EQ(to_string(record.game.actions()), "e5");
  return record.names[Side::kWhite] + (reader.warnings().empty() ? "" : '|' + reader.warnings().front());
}

TEST(Reader, DecodesByAByteOrderMarkOrElseAsItIsToldOrElseAsUtf8) {
  const std::string text = "[White \"Zoë 🎲\"]\n1.e5\n";
  EXPECT_EQ(white_in(text), "Zoë 🎲");
  EXPECT_EQ(white_in(as_utf16(text, true), "UTF-16BE"), "Zoë 🎲");
  EXPECT_EQ(white_in(as_utf16("\xEF\xBB\xBF" + text, false), "windows-1251"), "Zoë 🎲");
  EXPECT_EQ(white_in("\xEF\xBB\xBF" + text, "windows-1251"), "Zoë 🎲");
  EXPECT_EQ(white_in("[White “Zoë”]\n1.e5\n"), "Zoë");
  EXPECT_EQ(white_in("[White \"\xc8\xe2\xe0\xed\"]\n1.e5\n", "Windows-1251"), "Иван");
  EXPECT_EQ(white_in("(;GM[24]CA[KOI8-R]P0[id Иван];P0[place wr E 5])", "utf-8"), "Иван");
}

TEST(Reader, ReadsAGameWhoseTextCannotBeDecodedAndSaysWhy) {
  EXPECT_THAT(
      white_in("[White \"Zo\xeb\"]\n1.e5\n"),
      AllOf(StartsWith("Zo\ufffd|file:1: this line cannot be read as UTF-8"), HasSubstr("--encoding")));
  EXPECT_THAT(white_in("(;GM[24]CA[Klingon]\nP0[id \xe9];P0[place wr E 5])"),
              HasSubstr("|file:2: this line cannot be read as 'klingon'"));
  EXPECT_EQ(white_in("Caf\xe9 (;GM[24]CA[KOI8-R]P0[id \xf6];P0[place wr E 5])"), "Ж");
  EXPECT_THAT(game_in("1.f6\n2.e5\x97\n"), AllOf(StartsWith("file:2: "), HasSubstr("--encoding")));
}

TEST(Reader, DecodesUtf16AcrossItsBlocks) {
  std::string name;
  for (int count = 0; count < 5000; ++count) name += "🎲";
  const std::string tag = "[White \"" + name + "\"]\n";
  for (const std::string padding : {"", " "})
    EXPECT_EQ(record_in(as_utf16("\xEF\xBB\xBF" + (padding + tag), true)).names[Side::kWhite], name);
}

TEST(Reader, SaysWhenThereIsNoGame) {
  for (const char* text : {"", "\n\n", "Dear diary,\nno games today.\n", "{\"some\": \"json\"}"}) {
    EXPECT_THAT(game_in(text), StartsWith("file: no game found"));
  }
  EXPECT_THAT(game_in(std::string("PK\3\4\0\0", 6)), HasSubstr("a zip file"));
  EXPECT_THAT(game_in(as_utf16("1.f6", false)), AllOf(HasSubstr("not text"), HasSubstr("--encoding")));
  EXPECT_THAT(game_in("<!DOCTYPE html>\nh1\n"), StartsWith("file: no game found"));
}

// A stream with no end, so that a reader that does not give up never returns.
class EndlessText : public std::streambuf {
 public:
  EndlessText(std::string head, std::string body) : head_(std::move(head)), body_(std::move(body)) {
    setg(head_.data(), head_.data(), head_.data() + head_.size());
  }

 private:
  int underflow() override {
    setg(body_.data(), body_.data(), body_.data() + body_.size());
    return body_.front();
  }

  std::string head_;
  std::string body_;
};

TEST(Reader, GivesUpOnEndlessInput) {
  for (const auto& [head, body, cause] :
       {std::tuple{"", "e5 ", "a line is over the limit of 1 MiB"},
        {"", "words\n", "no game found"},
        {"(;GM[24]C[", "comment\n", "a game is over the limit of 1 MiB"},
        {"(;GM[24]", "((((((((\n", "a game is over the limit of 1 MiB"},
        {"1.e5\n", "          \n", "a game is over the limit of 1 MiB"},
        {"", "ann places a ring on F6\n", "a game is over the limit of 1 MiB"}}) {
    EndlessText text(head, body);
    std::istream input(&text);
    RecordReader reader(input, "file");
    EXPECT_THAT(reader.next().value().error().message, HasSubstr(cause));
    EXPECT_FALSE(reader.next());
  }
}

TEST(Reader, StreamsGamesFromEndlessInput) {
  const std::string game = sample("game.sgf");
  EndlessText text("", game);
  std::istream input(&text);
  RecordReader reader(input, "file");
  for (std::size_t bytes = 0; bytes < 2 * kMaxGameBytes; bytes += game.size())
    ASSERT_TRUE(reader.next().value());
}

}  // namespace
}  // namespace ringside::test
