// What holds for every format. The samples are all one game, which Ringside's random player made.

#include <algorithm>
#include <boost/nowide/utf/convert.hpp>
#include <cstring>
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
  for (const char16_t unit :
       boost::nowide::utf::convert_string<char16_t>(text.data(), text.data() + text.size())) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  return bytes;
}

std::string in_upper_case(std::string text) {
  std::ranges::transform(text, text.begin(), [](unsigned char letter) { return std::toupper(letter); });
  return text;
}

class EveryFormat : public testing::TestWithParam<const char*> {
 protected:
  const std::string text_ = sample(GetParam());
  const std::string game_ = lines_of(sample("game.actions")).at(0);
};

INSTANTIATE_TEST_SUITE_P(Samples, EveryFormat,
                         testing::Values("game.actions", "game.official", "game.sgf", "short-form.txt",
                                         "boardspace.sgf", "bga.txt", "codingame.txt", "col333-server.txt",
                                         "col333-client.txt"));

TEST_P(EveryFormat, ReadsTheSameHoweverItWasSaved) {
  const std::string mark = "\xEF\xBB\xBF";
  for (const std::string& variant :
       {text_, text_.substr(0, text_.size() - 1), mark + text_, replaced(text_, "\n", "\r\n"),
        replaced(text_, "\n", "\r"), replaced(text_, "\n", " \n\n\t"), as_utf16(mark + text_, false),
        as_utf16(mark + text_, true), as_utf16(text_, false), as_utf16(text_, true), in_upper_case(text_),
        "\x1b[1;32m" + replaced(text_, "\n", "\x1b[0m\n"), "p1 vs p2\nA1 League final\n" + text_,
        replaced(text_, "-", "–"), replaced(text_, "-", "\x97"), replaced(text_, "-", "−"),
        "Caf\xe9 Cup (final), 2024\n-----\n\n" + text_, "1. Open de Yinsh\nBlitz or not?\n" + text_}) {
    EXPECT_THAT(games_in(variant), ElementsAre(game_)) << variant.substr(0, 200);
  }
}

TEST_P(EveryFormat, HoldsSeveralGames) {
  EXPECT_THAT(games_in(text_ + text_ + "\n" + text_), ElementsAre(game_, game_, game_));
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

TEST(Reader, DecodesNames) {
  const std::string text = "[White \"Zoë 🎲\"]\n1.e5\n";
  EXPECT_EQ(record_in(as_utf16(text, false)).names[Side::kWhite], "Zoë 🎲");
  EXPECT_EQ(record_in("[White \"Zo\xeb\"]\n1.e5\n").names[Side::kWhite], "Zoë");
  EXPECT_EQ(record_in("[White “Zoë”]\n1.e5\n").names[Side::kWhite], "Zoë");
}

TEST(Reader, DecodesUtf16AcrossItsBlocks) {
  std::string name;
  for (int count = 0; count < 5000; ++count) name += "🎲";
  const std::string tag = "[White \"" + name + "\"]\n";
  for (const std::string padding : {"", " "})
    EXPECT_EQ(record_in(as_utf16(padding + tag, true)).names[Side::kWhite], name);
}

TEST(Reader, SaysWhenThereIsNoGame) {
  for (const char* text : {"", "\n\n", "Dear diary,\nno games today.\n", "{\"some\": \"json\"}"}) {
    EXPECT_THAT(game_in(text), StartsWith("file: no game found"));
  }
  EXPECT_THAT(game_in(std::string("PK\3\4\0\0", 6)), HasSubstr("not text"));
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
