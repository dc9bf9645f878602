#include "match/repeats.h"

#include <fmt/format.h>

#include "engine/rules/position_string.h"
#include "match/digest.h"

namespace ringside {

bool ExactRepeats::completes_new_pair(const StoredGame& stored) {
  const std::uint64_t digest = digest_of_text(fmt::format(
      "{}\n{}\n{}\n{}\n{}", stored.names[Side::kWhite], stored.names[Side::kBlack],
      to_string(stored.game.start()), to_string(stored.game.actions()), result_text(stored.outcome)));
  if (!is_counted_.try_emplace(digest, false).second) ++repeated_games_;

  const auto [half, is_first] = halves_.try_emplace((stored.slot - 1) / 2, digest);
  if (is_first) return false;
  const std::uint64_t partner = half->second;
  halves_.erase(half);
  // Whole pairs are judged, since the games of two equal pairs may end in any order, and one of the pairs
  // must count.
  if (is_counted_[digest] || is_counted_[partner]) {
    ++pairs_left_out_;
    return false;
  }
  is_counted_[digest] = is_counted_[partner] = true;
  return true;
}

}  // namespace ringside
