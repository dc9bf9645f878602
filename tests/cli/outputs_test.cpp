// No command destroys a file.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <map>

#include "tests/helpers/files.h"
#include "tests/helpers/program.h"

namespace ringside::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::StartsWith;
using Words = std::vector<std::string>;

Words operator+(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

class Outputs : public testing::Test {
 protected:
  void SetUp() override { must(match("t") + Words{"--log", folder / "log"}); }

  static std::string must(const Words& command) {
    const Finished finished = run_ringside(command);
    EXPECT_EQ(finished.status, 0) << finished.errors;
    return finished.output;
  }

  Words match(const std::string& out) const {
    const std::string engine = "cmd=" + program_path();
    return {"match",   "--engine",      engine,     "--engine", engine,  "--each",
            "nodes=1", "option.Hash=1", "--rounds", "1",        "--out", folder / out};
  }
  Words report_to() const { return {"report", folder / "t", "--html"}; }
  Words analyze_to() const { return {"analyze", folder / "t", "--nodes", "1", "--html"}; }
  static Words book_to() { return {"book", "--count", "40", "--nodes", "1", "--option", "Hash=1", "--out"}; }
  static Words selfplay_to() { return {"selfplay", "--games", "40", "--nodes", "0", "--out"}; }
  Words train_to() const { return {"train", folder / "samples", "--epochs", "1", "--out"}; }

  std::map<fs::path, std::string> everything() const {
    std::map<fs::path, std::string> contents;
    for (const auto& entry : fs::recursive_directory_iterator(folder / "")) {
      contents[entry.path()] = entry.is_regular_file() ? read_file(entry.path()) : "";
    }
    return contents;
  }

  void expect_refusal(const Words& command, const std::string& name, const std::string& cause) const {
    const auto before = everything();
    const Finished finished = run_ringside(command + Words{folder / name});
    EXPECT_EQ(finished.status, 2) << command.front() << " on " << name;
    EXPECT_THAT(finished.errors, HasSubstr(cause)) << command.front() << " on " << name;
    EXPECT_TRUE(everything() == before) << command.front() << " on " << name;
  }

  TemporaryFolder folder;
};

TEST_F(Outputs, NoCommandWritesOnAFileOfAnotherKind) {
  must(report_to() + Words{folder / "page"});
  must(book_to() + Words{folder / "book"});
  must(selfplay_to() + Words{folder / "samples"});
  write_file(folder / "network", read_file(source_path("engine/eval/default.net")).substr(0, 100));
  write_file(folder / "checkpoint", read_file(source_path("tests/fuzz/corpus/checkpoint/cut-short")));
  write_file(folder / "notes", "Dear diary\n");
  write_file(folder / "openings", "f6 e5\ng7 e6\n");
  write_file(folder / "site", "<!DOCTYPE html>\n<title>Our club</title>\n");
  const std::vector<std::pair<Words, std::string>> writers = {
      {report_to(), "page"},      {analyze_to(), "page"},  {book_to(), "book"},
      {selfplay_to(), "samples"}, {train_to(), "network"}, {match("u") + Words{"--log"}, "log"}};
  for (const auto& [command, own] : writers) {
    for (const char* name : {"page", "log", "book", "samples", "network", "checkpoint", "notes", "openings",
                             "site", "t/games.jsonl"}) {
      if (name != own) expect_refusal(command, name, "would overwrite");
    }
  }
}

TEST_F(Outputs, ForceReplacesAnyFileButAnInput) {
  must(selfplay_to() + Words{folder / "samples"});
  for (const Words& command :
       {report_to(), analyze_to(), book_to(), selfplay_to(), train_to(), match("u") + Words{"--log"}}) {
    write_file(folder / "notes", "Dear diary\n");
    expect_refusal(command, "notes", "--force");
    must(command + Words{folder / "notes", "--force"});
    EXPECT_THAT(read_file(folder / "notes"), testing::Not(HasSubstr("diary"))) << command.front();
  }
  expect_refusal({"report", folder / "t", "--force", "--html"}, "t/games.jsonl", "which this command reads");
}

TEST_F(Outputs, LinksAndOtherSpellingsAreSeenThrough) {
  fs::create_hard_link(folder / "t/games.jsonl", folder / "hard");
  Words names = {"hard", "t/../t/./games.jsonl"};
#ifndef _WIN32
  fs::create_symlink("t/games.jsonl", folder / "soft");
  fs::create_directory_symlink("t", folder / "alias");
  names = names + Words{"soft", "alias/tournament.json"};
#endif
  for (const std::string& name : names) expect_refusal(report_to(), name, "would overwrite");
}

TEST_F(Outputs, NoOutputLandsOnAnInputOrOnAnotherOutput) {
  write_file(folder / "notes", "read by an engine\n");
  expect_refusal({"analyze", folder / "notes", "--html"}, "notes", "which this command reads");
  expect_refusal(match("u") + Words{"--each", "option.EvalFile=" + folder / "notes", "--log"}, "notes",
                 "which this command reads");
  write_file(folder / "network", read_file(source_path("engine/eval/default.net")));
  expect_refusal({"train", "samples", "--from", folder / "network", "--out"}, "network",
                 "which this command reads");
  expect_refusal(match("u") + Words{"--log"}, "u/games.jsonl", "which --out writes");
}

TEST_F(Outputs, ACommandReplacesItsOwnKindAndSparesAPersonsPartFile) {
  write_file(folder / "t/page.part", "mine");
  must(report_to() + Words{folder / "t/page"});
  const std::string standings = read_file(folder / "t/page");
  must(analyze_to() + Words{folder / "t/page"});
  EXPECT_NE(read_file(folder / "t/page"), standings);
  EXPECT_EQ(read_file(folder / "t/page.part"), "mine");
  EXPECT_FALSE(fs::exists(folder / "t/page.ringside.part"));
  must(book_to() + Words{folder / "book", "--positions"});
  must(book_to() + Words{folder / "book"});
  must(book_to() + Words{folder / "book"});
  EXPECT_EQ(lines_of(read_file(folder / "book")).size(), 41);
}

TEST_F(Outputs, APlaceThatCannotBeWrittenIsNamedBeforeTheWork) {
  const Finished finished = run_ringside(analyze_to() + Words{folder / "missing/page"});
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.errors, HasSubstr("cannot write " + folder / "missing/page" + ": "));
  EXPECT_EQ(finished.output, "");
}

#ifndef _WIN32
TEST_F(Outputs, AReplacedFileKeepsItsLinkAndItsPermissions) {
  constexpr fs::perms kPrivate = fs::perms::owner_read | fs::perms::owner_write;
  write_file(folder / "page", "");
  fs::permissions(folder / "page", kPrivate);
  fs::create_symlink("page", folder / "link");
  must(report_to() + Words{folder / "link"});
  EXPECT_TRUE(fs::is_symlink(folder / "link"));
  EXPECT_THAT(read_file(folder / "page"), StartsWith("<!DOCTYPE"));
  EXPECT_EQ(fs::status(folder / "page").permissions(), kPrivate);
  EXPECT_THAT(must(report_to() + Words{"/dev/stdout"}), StartsWith("<!DOCTYPE"));
}

TEST_F(Outputs, ALimitOnFileSizesIsNamedAndKeepsTheEarlierFile) {
  must(report_to() + Words{folder / "page"});
  must(book_to() + Words{folder / "book"});
  must(selfplay_to() + Words{folder / "samples"});
  const std::string page = read_file(folder / "page");
  const std::string book = read_file(folder / "book");
  const auto expect_failure = [&](const std::string& redirection, const Words& command) {
    const std::string script = "ulimit -f 1; out=$1; shift; exec \"$@\" " + redirection;
    Program shell(Words{"-c", script, "sh", folder / "output", program_path()} + command, "/bin/sh");
    const Finished finished = shell.finish();
    EXPECT_EQ(finished.status, 1) << command.front();
    EXPECT_THAT(finished.errors, HasSubstr("File too large")) << command.front();
  };
  for (const Words& command :
       {report_to() + Words{folder / "page"}, analyze_to() + Words{folder / "page"},
        book_to() + Words{folder / "book"}, selfplay_to() + Words{folder / "more"},
        train_to() + Words{folder / "network"}, match("u") + Words{"--log", folder / "new log"}}) {
    expect_failure("", command);
  }
  expect_failure(">\"$out\"", {"convert", folder / "t", "--to", "sgf"});
  expect_failure(">\"$out\"", {"analyze", folder / "t", "--nodes", "1", "--json"});
  expect_failure(">\"$out\"", {"book", "--count", "40", "--nodes", "1"});
  EXPECT_EQ(read_file(folder / "page"), page);
  EXPECT_EQ(read_file(folder / "book"), book);
  EXPECT_FALSE(fs::exists(folder / "page.ringside.part"));
}
#endif

}  // namespace
}  // namespace ringside::test
