// Scripts, with a stand-in for the program.
#include "tests/match/fixture.h"

namespace ringside::test {
namespace {

TEST(JobScripts, KnowTheWholeCountOfShardsOrRefuse) {
  const TemporaryFolder folder;
  for (const char* script : {"scripts/match.sbatch", "scripts/selfplay.sbatch"}) {
    const auto run_task_3 = [&](const Words& array) {
      return Program(Words{"RINGSIDE=echo", "SLURM_ARRAY_TASK_ID=3", "SLURM_ARRAY_TASK_MAX=5"} + array +
                         Words{"bash", source_path(script).string(), folder / "out", "--seed", "2"},
                     "env")
          .finish();
    };
    const Words some{"SLURM_ARRAY_TASK_MIN=3", "SLURM_ARRAY_TASK_COUNT=2"};
    EXPECT_EQ(run_task_3(some).status, 2) << script;
    EXPECT_THAT(run_task_3(some + Words{"SHARDS=8"}).output, HasSubstr("--shard 3/8 "));
    EXPECT_THAT(run_task_3({"SLURM_ARRAY_TASK_MIN=1", "SLURM_ARRAY_TASK_COUNT=5"}).output,
                HasSubstr("--shard 3/5 "));
  }
}

TEST(LimitsScript, FailsWhenAValueAtItsLimitDoesNotWork) {
  const TemporaryFolder folder;
  const auto check = [&](const std::string& at_the_limit) {
    write_file(folder / "program",
               "#!/bin/sh\ncase \"$*\" in *257) echo must be from 1 to 256; exit 2;; *256) " + at_the_limit +
                   ";; esac\n");
    std::filesystem::permissions(folder / "program", std::filesystem::perms::owner_all);
    return Program({"RINGSIDE=" + folder / "program", source_path("scripts/limits.sh").string(),
                    "train --threads"},
                   "env")
        .finish();
  };
  const Finished good = check("exit 0");
  EXPECT_EQ(good.status, 0);
  EXPECT_THAT(good.output, HasSubstr("256  ok"));
  EXPECT_EQ(check("echo cannot start 256 threads; exit 1").status, 1);
}

}  // namespace
}  // namespace ringside::test
