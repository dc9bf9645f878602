#include "engine/search/picker.h"

#include <gtest/gtest.h>

#include "engine/rules/movegen.h"
#include "engine/support/random.h"
#include "tests/helpers/games.h"

namespace ringside::test {
namespace {

TEST(Picker, SortsTheBestFewAndKeepsTheRest) {
  constexpr int kSorted = 6;
  Random random(1);
  for (const Position& position : random_positions(2)) {
    std::vector<int> ranks;
    for (const Action action : legal_actions(position))
      ranks.push_back(Ranked::pack(action, static_cast<int>(random.below(20)) - 10));
    const int count = static_cast<int>(ranks.size());
    const Picker::Order order = Picker(count, [&](int index) { return ranks[index]; }).best_first(kSorted);
    std::ranges::sort(ranks, std::greater());
    ASSERT_TRUE(std::equal(ranks.begin(), ranks.begin() + std::min(count, kSorted), order.begin()));
    ASSERT_TRUE(std::is_permutation(ranks.begin(), ranks.end(), order.begin()));
  }
}

}  // namespace
}  // namespace ringside::test
