// Variations and comments, in official notation and in SGF.

#include <sstream>

#include "engine/rules/movegen.h"
#include "engine/support/random.h"
#include "records/record_lines.h"
#include "tests/records/records.h"

namespace ringside::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

constexpr std::array kTreeFormats = {RecordFormat::kOfficial, RecordFormat::kSgf};

std::string drawn_below(const GameTree& tree, GameTree::Index node, GameTree::Index end) {
  std::string text = tree[node].comment.empty() ? "" : '{' + tree[node].comment + '}';
  if (node == end) text += '!';
  for (const GameTree::Index child : tree[node].children) {
    const std::string line = to_string(tree[child].action) + drawn_below(tree, child, end);
    text += tree[node].children.size() == 1 ? ' ' + line : '[' + line + ']';
  }
  return text;
}

// Like " f6{a comment}[e5 g7!][e6]": a fork's lines are in brackets, and the game ends at the "!".
std::string drawn(const Record& record) {
  GameTree tree = record.notes;
  const GameTree::Index end = tree.make_main_line(record.game.actions());
  return drawn_below(tree, GameTree::kStart, end);
}

std::string tree_in(std::string_view text) { return drawn(record_in(text)); }

TEST(Variations, OneReplacesTheTurnBeforeItOrThatOfItsNumber) {
  for (const char* text :
       {"1.f6 2.e5 (2.e6 3.h8) 3.g7", "f6 e5(e6 h8)g7", "1.f6\n2.e5 (\n2.e6\n3.h8\n)\n3.g7 *",
        "1.f6 2.e5 3.g7 (2.e6 3.h8)", "1.f6 (2.e6 3.h8 1-0) 2.e5 3.g7", "1. f6 e5 (1... e6 2. h8) 2. g7",
        "1) f6 2) e5 (e6 h8) 3) g7"}) {
    EXPECT_EQ(tree_in(text), " f6[e5 g7!][e6 h8]") << text;
  }
  EXPECT_EQ(tree_in("1. f6 e5 2. g7 (2. g8 e6)"), " f6 e5[g7!][g8 e6]");
  EXPECT_EQ(tree_in("1.f6\n(1.g7 (1.h8))\n(\n1.e4)\n2.e5"), "[f6 e5!][g7][h8][e4]");
}

TEST(Variations, ACommentIsOnTheMoveBeforeIt) {
  EXPECT_EQ(tree_in("A title\n{start\nhere}\n1.f6 {a} {b} ({idea} 1.g7) {c} 2.e5 1-0 {resigned}"),
            "{start\nhere}[f6{a\nb\nc} e5{resigned}!][g7{idea}]");
  EXPECT_EQ(tree_in("1.f6 {C:\\games – “# (1.g7”}"), " f6{C:\\games – “# (1.g7”}!");
  EXPECT_THAT(games_in("{a book}\nf6 e5 (e6) {x}\ng7 e6\n"), ElementsAre("f6 e5", "g7 e6"));
}

TEST(Variations, TitlesMayStillHaveParentheses) {
  for (const std::string title : {"(A1)", "Final (3-2) (1-0)", "A1 (league final)", "Round one (of", ":-)"}) {
    EXPECT_THAT(games_in(title + "\n1.f6 2.e5"), ElementsAre("f6 e5")) << title;
  }
  EXPECT_THAT(games_in("1.f6\n(1) Ann v Ben\n1.g7 1-0\n(White resigned)\n"), ElementsAre("f6", "g7"));
}

TEST(Variations, AFaultNamesItsLineAndTheNextGameIsRead) {
  for (const auto& [bad, cause] :
       {std::pair{"1.f6\n2.e5 (2.f6)\n(1.h8)\n", "file:2: '2.f6': f6 is illegal"},
        {"1.f6\n2.e5 (2.e6\n", "file:2: the variation that opens here has no closing ')'"},
        {"1.f6\n2.e5)\n", "file:2: a ')' has no '('"},
        {"1.f6\n(7.e5)\n", "file:2: '7.e5': the line that this variation leaves does not reach"}}) {
    EXPECT_THAT(games_in(bad + std::string("1.g7\n")), ElementsAre(StartsWith(cause), "g7"));
  }
}

TEST(Variations, NestToALimit) {
  const auto nested = [](std::size_t depth) {
    std::string text = "1.f6";
    for (std::size_t level = 0; level < depth; ++level) text += " (1.g7";
    return text + std::string(depth, ')');
  };
  EXPECT_EQ(tree_in(nested(kMaxNesting)), "[f6!][g7]");
  EXPECT_THAT(game_in(nested(kMaxNesting + 1)), HasSubstr("nested past the limit of 100"));
}

TEST(Variations, WhatCouldNotBeReadBackIsNotWritten) {
  Record record = record_in("1.f6");
  record.notes.add_comment(GameTree::kStart, std::string(kMaxGameBytes, 'x'));
  for (const RecordFormat format : kTreeFormats)
    EXPECT_THAT(write_record(record, format).error().message, HasSubstr("over the limit of 1 MiB"));
}

TEST(Variations, SgfBranchesAtAnyClick) {
  EXPECT_EQ(tree_in("(;GM[24]C[start];P0[Start White];C[before]P0[place wr F 6]"
                    "(;P0[Done]C[soft\\\n break\nhard \\]];P1[place br E 5];P1[Done])"
                    "(;P0[place wr G 7];P0[Done](;P1[place br E 6];P1[Done])(;P1[place br H 8])))"),
            "{start}[f6{before\nsoft break\nhard ]} e5!][g7[e6][h8]]");
}

TEST(Variations, AnSgfVariationThatIsNoGameIsCutShortWithAWarning) {
  std::istringstream input(
      "(;GM[24](;P0[place wr F 6];P0[Done])\n(;P0[place wr G 7];P0[Done];P1[Edit];P1[drop board A 2]C[x]))");
  RecordReader reader(input, "file");
  EXPECT_EQ(drawn(reader.next().value().or_throw()), "[f6!][g7]");
  EXPECT_THAT(reader.warnings(), ElementsAre(StartsWith("file:2: 'drop board A 2': the board was edited")));
}

// Every other variation forks at a removal, where there is one, since that is within a turn.
Record random_tree(std::uint64_t seed) {
  const std::array<std::string, 12> comments = {
      "good",        " a\n\n b \n", "} 1.e5 {", "x\n[White \"a\"]\n1.f6", "\\",          "a\\\nb\\x41",
      "]\n(;GM[24]", "a\nGM[24",    "# (",      "\x1b[2J\r\t\x1a",        "Zoë – “Ж” ½", ";CA[Big5]"};
  Random random(seed);
  Record record{random_game(seed)};
  if (seed % 2 == 1) {
    record.game.keep_first(seed == 1 ? 0 : random.below(record.game.actions().size()));
    record.declared_outcome = Outcome::kWhiteWins;
    record.declared_termination = seed % 4 == 1 ? kResignation : kLossOnTime;
  }
  record.notes.add_line(record.game.actions());
  std::vector<Game> lines = {record.game};
  for (int count = 0; count < 12; ++count) {
    Game line = lines[random.below(lines.size())];
    std::size_t fork = count == 0 ? line.actions().size() : random.below(line.actions().size() + 1);
    while (count % 2 == 1 && fork < line.actions().size() && to_string(line.actions()[fork])[0] != 'x')
      ++fork;
    line.keep_first(fork);
    record.notes.add_comment(record.notes.add_line(line.actions()), comments[random.below(comments.size())]);
    for (auto left = 1 + random.below(6); left > 0 && !line.position().is_over(); --left) {
      const ActionList actions = legal_actions(line.position());
      line.play(actions[static_cast<int>(random.below(actions.size()))]).or_throw();
    }
    record.notes.add_line(line.actions());
    lines.push_back(line);
  }
  return record;
}

TEST(Variations, AnyTreeGoesOutAndComesBackInBothFormats) {
  for (const RecordFormat format : kTreeFormats) {
    RecordWriter writer(format);
    std::vector<Record> records;
    std::string text;
    for (std::uint64_t seed = 0; seed < 40; ++seed)
      text += writer.write(records.emplace_back(random_tree(seed))).or_throw();
    const std::vector<Result<Record>> again = read_records(replaced(text, "\n", "\r\n"));
    ASSERT_EQ(again.size(), records.size());
    for (std::size_t index = 0; index < records.size(); ++index) {
      ASSERT_TRUE(again[index]) << again[index].error().message << written(records[index], format);
      ASSERT_EQ(drawn(*again[index]), drawn(records[index])) << written(records[index], format);
      EXPECT_EQ(again[index]->outcome(), records[index].outcome());
    }
  }
}

TEST(Variations, TheSamplesAreStillReadAndWritten) {
  for (const char* name : {"annotated.official", "annotated.sgf"}) {
    EXPECT_EQ(written(record_in(sample(name)), RecordFormat::kOfficial), sample("annotated.official"));
    EXPECT_EQ(written(record_in(sample(name)), RecordFormat::kSgf), sample("annotated.sgf"));
  }
}

}  // namespace
}  // namespace ringside::test
