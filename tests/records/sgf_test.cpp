#include "platform/text.h"
#include "tests/records/records.h"

namespace ringside::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// The opening with `done` after each ring, and then `nodes`.
std::string sgf_with(const std::string& nodes, const std::string& done = "Done",
                     const std::string& root = "") {
  std::string text = "(;GM[24]VV[2]SU[Yinsh]P0[id \"ann\"]P1[id \"ben\"]" + root + "\n";
  int player = 0;
  for (const std::string_view point : split_words(kOpening)) {
    const std::string node = "; P" + std::to_string(player) + "[";
    text += node + "place wr " + point[0] + ' ' + point[1] + "]" + (done.empty() ? "" : node + done + "]");
    player = 1 - player;
  }
  return text + "\n" + nodes + ")\n";
}

TEST(Sgf, NothingIsFinalBeforeDone) {
  for (const char* nodes :
       {";P0[place w F 6];P0[drop board I 6];P0[pick board I 6];P0[drop board F 3];P0[Done]",
        ";P0[pick w];P0[drop w];P0[pick w];P0[drop board F 6];P0[drop board F 3];P0[Done]",
        ";P0[place w D 4];P0[drop board D 4];P0[place w F 6];P0[drop board F 3];P0[Done]",
        ";P0[Resign];P0[Resign];P0[move F 6 F 3];P0[Done];P1[move E 5 B 5]",
        ";P0[move F 6 F 3];P0[time 0:01:00]P1[time 0:02:00]",
        ";P0[move F 6 F 3];P0[Done];P1[place b E 5];P0[time 0:01:00]"}) {
    EXPECT_EQ(game_in(sgf_with(nodes)), kOpening + " f6-f3") << nodes;
    EXPECT_EQ(record_in(sgf_with(nodes)).outcome(), Outcome::kNone) << nodes;
  }
  EXPECT_EQ(game_in("(;GM[24];P0[place wr A 2];P0[place wr F 6];P0[Done];P1[place br A 2];P1[pick board A 2]"
                    ";P1[drop board E 5];P1[Done])"),
            "f6 e5");
}

TEST(Sgf, OldFilesHaveNoDone) {
  EXPECT_EQ(game_in(sgf_with(";P0[place w F 6];P0[drop board I 6];P0[pick board I 6];P0[drop board F 3]"
                             ";P1[move E 5 B 5]",
                             "")),
            kOpening + " f6-f3 e5-b5");
  std::string text;
  for (const std::string& line : lines_of(sample("boardspace.sgf"))) {
    if (line.find("Done") == std::string::npos) text += line + '\n';
  }
  EXPECT_EQ(game_in(text), game_in(sample("game.actions")));
}

TEST(Sgf, EndingsOffTheBoard) {
  const Record resigned = record_in(sgf_with(";P0[Resign];P0[Done]"));
  EXPECT_EQ(resigned.outcome(), Outcome::kBlackWins);
  EXPECT_EQ(resigned.termination(), "resignation");
  const Record late = record_in(sgf_with(";P1[WinOnTime]"));
  EXPECT_EQ(late.outcome(), Outcome::kBlackWins);
  EXPECT_EQ(late.termination(), "time");
  EXPECT_EQ(record_in(sgf_with("", "Done", "RE[Partie gagnée (bien) par ann.]")).outcome(),
            Outcome::kWhiteWins);
  EXPECT_EQ(record_in(sgf_with("", "Done", "RE[Partie annulée]")).outcome(), Outcome::kNone);
}

TEST(Sgf, WhoeverPlacesFirstIsWhite) {
  const std::string text = sgf_with("", "Done", "CM[1,0]");
  EXPECT_THAT(record_in(replaced(text, "wr", "br")).names.values, ElementsAre("ann", "ben"));
  const std::string swapped = replaced(replaced(replaced(text, " P0", " P2"), " P1", " P0"), " P2", " P1");
  EXPECT_THAT(record_in(swapped).names.values, ElementsAre("ben", "ann"));
}

TEST(Sgf, TheFirstBranchIsTheGame) {
  EXPECT_EQ(game_in(sgf_with("(;P0[move F 6 F 3]C[a ( or a \\]\n)];P0[Done])(;P0[move F 6 I 6];P0[Done])")),
            kOpening + " f6-f3");
}

TEST(Sgf, WhatIsSaidOfAPlayerIsNoCommand) {
  const std::string facts = "P0[ranking 1520]P0[country Norway]P1[ country United States]";
  EXPECT_EQ(game_in(sgf_with(";P0[Edit];" + facts, "Done", facts)), kOpening);
  const Record record = record_in(sgf_with("", "Done", facts + "GN[Y-1]TC[None]"));
  EXPECT_THAT(record.tags,
              ElementsAre(Tag{"GameName", "Y-1"}, Tag{"TC", "None"}, Tag{"WhiteCountry", "Norway"},
                          Tag{"WhiteRanking", "1520"}, Tag{"BlackCountry", "United States"}));
}

// Boardspace gives a win on time to the side whose turn it is, and a resignation to that side too.
TEST(Sgf, AnEndingIsACommandOnlyWhereBoardspaceReplaysItRightly) {
  const Game game = record_in(sample("game.actions")).game;
  for (std::size_t length = 0; length < game.actions().size(); ++length) {
    for (const Side winner : kSides) {
      Record record{game, {}, win_for(winner), "time"};
      record.game.keep_first(length);
      const bool winner_acts = record.game.position().actor() == winner;
      EXPECT_EQ(written(record, RecordFormat::kSgf).find("WinOnTime") != std::string::npos, winner_acts);
      record.declared_termination = "resignation";
      EXPECT_EQ(written(record, RecordFormat::kSgf).find("Resign]") != std::string::npos, !winner_acts);
    }
  }
}

TEST(Sgf, TextIsInTheCharacterSetThatCaNames) {
  // In Shift JIS, the second bytes of these are a backslash and a closing bracket.
  const std::string japanese = "P0[id \"\x95\x5c\x83\x5d\"]";
  for (const std::string& root : {"CA[Shift_JIS]" + japanese, japanese + "\nca[shift_jis]"}) {
    EXPECT_EQ(record_in(sgf_with("", "Done", root)).names[Side::kWhite], "表ゾ");
  }
  const std::vector<Result<Record>> games =
      read_records("Caf\xe9 (;GM[24]CA[KOI8-R]\nP0[id \xf6])\n(;GM[24]P0[id \xf6])");
  ASSERT_EQ(games.size(), 2);
  EXPECT_EQ(games[0]->names[Side::kWhite], "Ж");
  EXPECT_EQ(games[1]->names[Side::kWhite], "\ufffd");
  EXPECT_THAT(written(*games[0], RecordFormat::kSgf), HasSubstr("CA[UTF-8]"));
}

TEST(Sgf, EditsMatterOnlyBeforeTheEnd) {
  const std::string edit = ";P0[Edit];P0[pick board F 6];P0[drop board A 2];P0[Start White]";
  EXPECT_THAT(game_in(sgf_with(edit)), HasSubstr("the board was edited"));
  EXPECT_EQ(game_in(sgf_with(";P0[Resign];P0[Done]" + edit)), kOpening);
}

TEST(Sgf, ABrokenGameDoesNotTakeTheNextWithIt) {
  const std::string good = sgf_with("");
  const std::string deep = std::string(100, '(') + std::string(100, ')');
  for (const auto& [bad, cause] : {std::pair{good.substr(0, good.size() - 2), "no closing ')'"},
                                   {std::string("(;GM[24];P0[pla\n"), "no closing ']'"},
                                   {sgf_with(deep), "nested past the limit of 100"},
                                   {sgf_with(";P0[juggle]"), "the command is unknown"},
                                   {sgf_with(";P1[move E 5 B 5];P1[Done]"), "it is not Black's turn"},
                                   {replaced(good, "GM[24]", "GM[1]"), "not a game of YINSH"},
                                   {replaced(good, "VV[2]", "VV[4]"), "only versions"}}) {
    EXPECT_THAT(games_in(bad + good), ElementsAre(HasSubstr(cause), kOpening));
  }
}

}  // namespace
}  // namespace ringside::test
