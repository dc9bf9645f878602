// Handing out a node's actions, best first. Most nodes want only the first few, so nothing is sorted.
#pragma once

#include <algorithm>
#include <array>
#include <climits>

#include "engine/search/alphabeta/history.h"

namespace ringside::alphabeta {

struct Candidate {
  Action action;
  History::Index record;
};

class Picker {
 public:
  Picker() {}  // NOLINT(modernize-use-equals-default): the arrays are filled by add()

  void add(Candidate candidate, int priority) {
    candidates_[size_] = candidate;
    ranks_[size_] = priority * kMaxActions + size_;
    ++size_;
  }

  // Call once, after the last add().
  void close() {
    std::fill_n(&ranks_[size_], kBlock, INT_MIN);
    left_ = size_;
  }

  bool empty() const { return left_ == 0; }

  // A rank holds the candidate's number in its low bits, so one vectorised maximum finds both.
  std::pair<Candidate, int> take_best() {
    std::array<int, kBlock> best;
    best.fill(INT_MIN);
    for (int first = 0; first < size_; first += kBlock) {
      for (int i = 0; i < kBlock; ++i)
        best[i] = std::max(best[i], ranks_[first + i] < taken_ ? ranks_[first + i] : INT_MIN);
    }
    taken_ = INT_MIN;
    for (const int rank : best) taken_ = std::max(taken_, rank);
    --left_;
    return {candidates_[taken_ & (kMaxActions - 1)], taken_ >> 7};
  }

 private:
  static constexpr int kBlock = 16;

  union {
    std::array<Candidate, kMaxActions> candidates_;
  };
  alignas(64) std::array<int, kMaxActions + kBlock> ranks_;
  int size_ = 0;
  int left_ = 0;
  int taken_ = INT_MAX;
};

}  // namespace ringside::alphabeta
