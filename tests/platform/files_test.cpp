#include "platform/files.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "platform/file_lock.h"
#include "tests/helpers/files.h"

namespace ringside::test {
namespace {

TEST(Files, AnAppendedFileCanBeReadAndCutWhileItIsLocked) {
  const TemporaryFolder folder;
  const std::string path = folder / "Zoë 棋";
  {
    AppendFile file = AppendFile::open(path).or_throw();
    ASSERT_TRUE(file.lock());
    EXPECT_THAT(FileLock::take(path).error().message, testing::HasSubstr("is in use"));
    file.append("one\r\n\x1a two\n").or_throw();
    file.cut_to(6).or_throw();
    file.append("\n").or_throw();
    file.sync().or_throw();
    EXPECT_EQ(file.size(), 7);
    EXPECT_EQ(read_file(path), "one\r\n\x1a\n");
  }
  EXPECT_TRUE(FileLock::take(path));
}

TEST(Files, ADraftChangesNothingUntilItIsCommitted) {
  const TemporaryFolder folder;
  const std::string path = folder / "Zoë 棋";
  replace_file(path, "old").or_throw();
  AtomicFile::begin(path).or_throw().write("abandoned").or_throw();
  EXPECT_FALSE(std::filesystem::exists(path + ".ringside.part"));

  AtomicFile first = AtomicFile::begin(path).or_throw();
  AtomicFile second = AtomicFile::begin(path).or_throw();
  first.write("first").or_throw();
  second.write("second").or_throw();
  EXPECT_EQ(read_file(path), "old");
  first.commit().or_throw();
  EXPECT_EQ(read_file(path), "first");
  second.commit().or_throw();
  EXPECT_EQ(read_file(path), "second");
}

TEST(Files, ADraftClearsAwayThoseOfDeadRunsAndNothingElse) {
  const TemporaryFolder folder;
  const std::string path = folder / "network";
  for (const char* ending : {".ringside.part", ".ringside-2.part", ".part"})
    write_file(path + ending, "left");
  replace_file(path, "new").or_throw();
  EXPECT_FALSE(std::filesystem::exists(path + ".ringside.part"));
  EXPECT_FALSE(std::filesystem::exists(path + ".ringside-2.part"));
  EXPECT_EQ(read_file(path + ".part"), "left");

  AtomicFile live = AtomicFile::begin(path).or_throw();
  live.write("live").or_throw();
  replace_file(path, "newer").or_throw();
  live.commit().or_throw();
  EXPECT_EQ(read_file(path), "live");
}

TEST(Files, AnEmptyDraftIsClearedAwayOnceItIsOld) {
  const TemporaryFolder folder;
  const std::string path = folder / "network";
  const std::string draft = path + ".ringside.part";
  write_file(draft, "");
  replace_file(path, "new").or_throw();
  ASSERT_TRUE(std::filesystem::exists(draft));
  std::filesystem::last_write_time(draft, std::filesystem::last_write_time(draft) - std::chrono::hours(1));
  replace_file(path, "newer").or_throw();
  EXPECT_FALSE(std::filesystem::exists(draft));
}

TEST(Files, AFolderIsNotReplaced) {
  const TemporaryFolder folder;
  std::filesystem::create_directory(folder / "inner");
  EXPECT_THAT(replace_file(folder / "inner", "").error().message, testing::HasSubstr("directory"));
}

}  // namespace
}  // namespace ringside::test
