// What a cluster's nodes do differently.
#ifdef __linux__
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/file.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <filesystem>

#include "platform/append_file.h"
#include "platform/file_lock.h"
#include "platform/posix/cgroup.h"
#include "tests/helpers/files.h"

namespace {
bool has_no_flock = false;
}

// It takes the place of the C library's.
extern "C" int flock(int descriptor, int operation) noexcept {
  if (!has_no_flock) return static_cast<int>(syscall(SYS_flock, descriptor, operation));
  errno = ENOLCK;
  return -1;
}

namespace ringside::test {
namespace {

class WithoutFlock : public ::testing::Test {
 protected:
  WithoutFlock() { has_no_flock = true; }
  ~WithoutFlock() override { has_no_flock = false; }

  // Make it before a lock is held, whose thread could leave the child's allocator locked for ever. It ends
  // without any cleaning up, as if it were killed.
  pid_t stopped_child() const {
    const pid_t child = fork();
    if (child == 0) {
      std::raise(SIGSTOP);
      const Result<FileLock> lock = FileLock::take(path);
      _exit(lock ? 0 : 1);
    }
    waitpid(child, nullptr, WUNTRACED);
    return child;
  }

  static bool takes_the_lock(pid_t child) {
    kill(child, SIGCONT);
    int status = 0;
    waitpid(child, &status, 0);
    return status == 0;
  }

  TemporaryFolder folder;
  std::string path = folder / "games";
};

TEST_F(WithoutFlock, OneRunHoldsTheFileAndADeadOneDoesNot) {
  EXPECT_TRUE(takes_the_lock(stopped_child()));
  {
    const pid_t rival = stopped_child();
    const FileLock held = FileLock::take(path).or_throw();
    EXPECT_FALSE(takes_the_lock(rival));
    EXPECT_FALSE(FileLock::take(path));
    EXPECT_TRUE(FileLock::take(path + ".2"));
  }
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder / ""), {}), 2);
}

TEST_F(WithoutFlock, AnotherHostsLockIsKeptUntilItHasLongBeenSilent) {
  write_file(path + "@elsewhere@1.lock", "");
  EXPECT_THAT(FileLock::take(path).error().message, ::testing::HasSubstr("games@elsewhere@1.lock"));
  std::filesystem::last_write_time(path + "@elsewhere@1.lock",
                                   std::filesystem::file_time_type::clock::now() - std::chrono::minutes(3));
  EXPECT_TRUE(FileLock::take(path));
  EXPECT_FALSE(std::filesystem::exists(path + "@elsewhere@1.lock"));
}

TEST_F(WithoutFlock, ARunThatHasLostItsLockWritesNoMore) {
  AppendFile file = AppendFile::open(path).or_throw();
  file.lock().or_throw();
  EXPECT_TRUE(file.append("one"));
  for (const auto& entry : std::filesystem::directory_iterator(folder / "")) {
    if (entry.path().extension() == ".lock") std::filesystem::remove(entry);
  }
  EXPECT_THAT(file.append("two").error().message, ::testing::HasSubstr("taken it over"));
  EXPECT_EQ(read_file(path), "one");
}

TEST(Cgroups, TheLeastMemoryLimitAboveTheProcessHolds) {
  const TemporaryFolder root;
  const auto put = [&](const std::string& name, const std::string& text) {
    std::filesystem::create_directories(std::filesystem::path(root / name).parent_path());
    write_file(root / name, text);
  };
  put("proc/self/cgroup", "0::/slurm/job_7/step_0\n");
  put("sys/fs/cgroup/slurm/job_7/step_0/memory.max", "max\n");
  put("sys/fs/cgroup/slurm/job_7/memory.max", "2000\n");
  put("sys/fs/cgroup/slurm/job_8/memory.max", "1\n");
  put("sys/fs/cgroup/memory.max", "3000\n");
  EXPECT_EQ(cgroup_memory_limit(root / ""), 2000);
  put("proc/self/cgroup", "5:cpu,cpuacct:/slurm/job_8\n4:memory:/slurm/job_7/task_0\n0::/\n");
  EXPECT_EQ(cgroup_memory_limit(root / ""), 3000);
  put("sys/fs/cgroup/memory/slurm/job_7/memory.limit_in_bytes", "500\n");
  EXPECT_EQ(cgroup_memory_limit(root / ""), 500);
}

}  // namespace
}  // namespace ringside::test
#endif
