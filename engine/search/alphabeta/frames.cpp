// How the worker steps from a frame to the next.
#include <utility>

#include "engine/search/alphabeta/worker.h"

namespace ringside::alphabeta {

void Worker::set_up_root(const Position& root) {
  for (int ply = 0; ply <= kMaxPly; ++ply) {
    frames_[ply].ply = ply;
    frames_[ply].killer = {};
  }
  Frame& frame = frames_[0];
  frame.position = root;
  frame.key = root.key();
  frame.actor = root.actor();
  frame.is_quiet = !root.is_over() && !root.removal_due();
  frame.ring_keys = RingKeys(root.board());
  frame.evaluation = frame.is_quiet ? evaluator_.evaluate(root) : 0;
}

// Fills the next frame, but for its position where that is not yet needed.
void Worker::step(Frame& frame, Action action) {
  Frame& child = frame.child();
  child.line_length = 0;
  child.ring_keys = frame.ring_keys.after(frame.actor, action);
  child.unplayed = action;
  if (++nodes_ >= next_flush_) flush_nodes();

  child.key = frame.position.key_after(action);
  // Only quiet positions are appraised, and a row's removal never leads to one.
  const std::optional<Appraisal> known =
      action.kind() == ActionKind::kRemoveRow ? std::nullopt : evaluation_cache_.find(child.key);
  if (known) {
    child.actor =
        action.kind() == ActionKind::kRemoveRing ? frame.position.next_mover() : opponent(frame.actor);
    child.is_quiet = true;
    adopt_appraisal(frame, *known);
    return;
  }

  complete_step(frame);
  child.actor = child.position.actor();
  child.is_quiet = !child.position.is_over() && !child.position.removal_due();
  child.threatened = false;
  if (!child.is_quiet) return;
  const Appraisal appraisal = evaluator_.appraise(child.position, child.ply);
  evaluation_cache_.store(child.key, appraisal);
  adopt_appraisal(frame, appraisal);
}

void Worker::complete_step(Frame& frame) {
  Frame& child = frame.child();
  if (!child.unplayed) return;
  child.position = frame.position;
  child.position.play(std::exchange(child.unplayed, Action()));
}

void Worker::adopt_appraisal(Frame& frame, Appraisal of_child) const {
  Frame& child = frame.child();
  Value value =
      of_child.value + corrections_.of(child.actor, child.ring_keys) * tuning_.correction_weight / 1024;
  // The errors of successive evaluations partly cancel.
  if (frame.is_quiet) value -= (value + frame.evaluation) * tuning_.parent_weight / 1024;
  child.evaluation = value;
  child.threatened = of_child.threatened;
}

}  // namespace ringside::alphabeta
