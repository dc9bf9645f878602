#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <thread>

#include "platform/child_process.h"
#include "platform/own_process.h"
#include "tests/helpers/files.h"
#include "tests/helpers/program.h"

namespace ringside::test {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

std::string child_path() { return helper_program_path("child"); }

Words lines_from(ChildProcess& child) {
  Words lines;
  for (std::string line; child.read_line(line, deadline_in(Program::kPatience)) == Transfer::kDone;) {
    lines.push_back(line);
  }
  return lines;
}

TEST(Children, GetTheirArgumentsAndFolderUnchanged) {
  const TemporaryFolder folder;
  const std::string home = "Ærø 棋 folder";
  fs::create_directory(folder / home);
  fs::copy_file(child_path(), folder / (home + "/björn's bot") + fs::path(child_path()).extension().string());
  // On Windows the pattern names no file, since Wine expands even one that is quoted.
  const std::string pattern = fs::path(child_path()).extension() == ".exe" ? "*.none" : "*";
  Words words = {"echo",  "",       "a b",   "say \"no\"",         "ends\\",
                 "a b\\", "\\\\\"", pattern, "%PATH% $HOME & 'x'", "Zoë 棋"};
  const auto child = ChildProcess::start({"./björn's bot", words, folder / home}).or_throw();
  words.front() = home;
  EXPECT_EQ(lines_from(*child), words);
}

TEST(Children, GiveLinesWithAnyEndingAndTheirLastWords) {
  const auto child = ChildProcess::start({child_path(), {"lines"}}).or_throw();
  EXPECT_THAT(lines_from(*child), testing::ElementsAre("one", "", "two"));
  EXPECT_EQ(child->wait_for_exit(deadline_in(Program::kPatience)), "exited with status 4");
  EXPECT_EQ(child->last_words(), "farewell");
}

TEST(Children, LoseNoLastWordsToASlowReader) {
  const auto dawdle = [](std::string_view) { std::this_thread::sleep_for(std::chrono::milliseconds(50)); };
  const auto child = ChildProcess::start({child_path(), {"lines"}}, {.on_errors = dawdle}).or_throw();
  EXPECT_EQ(child->wait_for_exit(deadline_in(Program::kPatience)), "exited with status 4");
  EXPECT_EQ(child->last_words(), "farewell");
}

TEST(Children, HoldNoCallPastItsDeadlineOrAnInterruption) {
  constexpr std::chrono::milliseconds kMoment{50};
  const Interruption interruption;
  const auto child = ChildProcess::start({child_path(), {"sleep"}}, {&interruption}).or_throw();
  std::string line;
  EXPECT_EQ(child->write(std::string(1 << 20, 'x'), deadline_in(kMoment)), Transfer::kTimedOut);
  EXPECT_EQ(child->read_line(line, deadline_in(kMoment)), Transfer::kTimedOut);
  EXPECT_EQ(child->wait_for_exit(deadline_in(kMoment)), std::nullopt);
  interruption.raise();
  EXPECT_EQ(child->read_line(line, deadline_in(Program::kPatience)), Transfer::kInterrupted);
}

TEST(Children, AProgramKnowsItsOwnFile) {
  EXPECT_EQ(fs::path(own_program_path().or_throw()).stem(), "ringside_tests");
}

}  // namespace
}  // namespace ringside::test
