#include <gtest/gtest.h>

#include "tests/fuzz/targets/targets.h"
#include "tests/helpers/files.h"

namespace ringside::test {
namespace {

TEST(Fuzz, EveryTargetPassesItsCorpusWholeAndCutShort) {
  for (const fuzz::Target& target : fuzz::all_targets()) {
    const std::filesystem::path corpus = source_path("tests/fuzz/corpus") / target.name;
    ASSERT_FALSE(std::filesystem::is_empty(corpus)) << corpus;
    for (const auto& file : std::filesystem::directory_iterator(corpus)) {
      const std::string input = read_file(file);
      EXPECT_NO_THROW(target.run(input)) << file;
      EXPECT_NO_THROW(target.run(input.substr(0, input.size() / 2))) << file;
    }
  }
}

}  // namespace
}  // namespace ringside::test
