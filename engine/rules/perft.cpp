#include "engine/rules/perft.h"

#include "engine/rules/movegen.h"
#include "platform/host.h"

namespace ringside {
namespace {

// The last two plies hold nearly all of the work. Most moves need only the board to count their replies.
std::uint64_t count_replies_to_moves(const Position& position) {
  const Side mover = position.actor();
  const bool last_marker = position.markers_left() == 1;
  std::uint64_t count = 0;
  for (const Action move : legal_actions(position)) {
    Board board = position.board();
    board.move_ring(mover, move);
    const int replies = board.destinations(opponent(mover)).count();
    const bool ordinary = replies > 0 && !last_marker && !board.has_any_row();
    count += ordinary ? replies : count_legal_actions(position.after(move));
  }
  return count;
}

}  // namespace

std::uint64_t perft(const Position& position, int depth, const std::atomic<bool>* cancel) {
  if (depth <= 0) return 1;
  if (depth == 1) return count_legal_actions(position);
  if (depth == 2 && position.phase() == Phase::kMove) return count_replies_to_moves(position);
  heed_host();
  if (cancel != nullptr && cancel->load(std::memory_order_relaxed)) return 0;
  std::uint64_t count = 0;
  for (const Action action : legal_actions(position))
    count += perft(position.after(action), depth - 1, cancel);
  return count;
}

}  // namespace ringside
