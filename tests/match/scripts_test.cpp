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

}  // namespace
}  // namespace ringside::test
