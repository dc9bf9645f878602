#include "engine/eval/line_cache.h"

#include <bit>
#include <new>
#include <span>
#include <utility>

#include "engine/eval/simd.h"

namespace ringside {
namespace {

constexpr int kForwardLanes = kLaneCount / 2;

// The last slots of the lines. Each lane's are turned until they meet no other's, so one word holds a set of
// lines.
struct LineEnds {
  std::array<std::uint64_t, kForwardLanes> slots;
  std::array<int, kForwardLanes> turns;
  std::array<std::uint8_t, kLaneBits> line;
};

constexpr LineEnds kLineEnds = [] {
  LineEnds ends{};
  const auto last_bit = [](LineSlots line) { return (line.first_slot + line.length - 1) % kLaneBits; };
  for (const LineSlots line : kLines) ends.slots[line.first_slot / kLaneBits] |= 1ULL << last_bit(line);
  const auto turned = [&ends](int lane) { return std::rotl(ends.slots[lane], ends.turns[lane]); };
  for (int turns = 0; std::popcount(turned(0) | turned(1) | turned(2) | turned(3)) < kLineCount; ++turns)
    ends.turns = {0, turns % kLaneBits, turns / kLaneBits % kLaneBits, turns / kLaneBits / kLaneBits};
  for (std::uint8_t line = 0; line < kLineCount; ++line)
    ends.line[(last_bit(kLines[line]) + ends.turns[kLines[line].first_slot / kLaneBits]) % kLaneBits] = line;
  return ends;
}();

template <int kLength>
[[gnu::noinline]] void fill_line(const Weights& weights, LineKey key, LineCache::Line& target) {
  using simd::Pairs;
  using simd::SignedPairs;
  constexpr int kPerVector = simd::kBytes / 2;
  constexpr int kVectors = kChannels / kPerVector;
  const LineInputs inputs(key, kLength);
#pragma GCC unroll 10
  for (int place = 0; place < kLength; ++place) {
    std::array<Pairs, kVectors> sums{};
    inputs.for_each(
        place, [&](std::size_t input) __attribute__((always_inline)) {
          for (int i = 0; i < kVectors; ++i)
            sums[i] += simd::load<Pairs>(&weights.lines[input][i * kPerVector]);
        });
    const auto byte = [&sums](int i) {
      return Pairs(simd::clamp(SignedPairs(sums[i]) >> (kLineBits - kChannelBits), SignedPairs{},
                               SignedPairs{} + 255));
    };
    for (int i = 0; i < kVectors / 2; ++i)
      simd::store(&target[place][i * simd::kBytes], byte(i) | byte(kVectors / 2 + i) << 8);
  }
}

LargeBuffer allocate_or_throw(std::size_t size) {
  Result<LargeBuffer> memory = LargeBuffer::allocate(size);
  if (!memory) throw std::bad_alloc();
  return std::move(*memory);
}

}  // namespace

LineCache::LineCache(const Weights& weights)
    : weights_(&weights), memory_(allocate_or_throw(sizeof(Entries))) {}

void LineCache::request(const Board& board, Side viewer) {
  View& view = views_[viewer];
  std::uint64_t changed = 0;
#pragma GCC unroll 4
  for (int lane = 0; lane < kForwardLanes; ++lane) {
    const LaneView now(board, viewer, lane);
    const LaneView before = std::exchange(view.lanes[lane], now);
    const std::uint64_t slots =
        (now.own ^ before.own) | (now.other ^ before.other) | (now.rings ^ before.rings);
    // The addition carries each difference to the end of its line.
    const std::uint64_t ends = kLineEnds.slots[lane];
    changed |= std::rotl((((slots & ~ends) + ~ends) | slots) & ends, kLineEnds.turns[lane]);
  }

  const Entries& entries = this->entries();
  std::size_t count = 0;
  for (; changed != 0; changed &= changed - 1) {
    const std::uint8_t line = kLineEnds.line[lowest_bit(changed)];
    const LineKey key(view.lanes[kLines[line].first_slot / kLaneBits], kLines[line]);
    const auto index = static_cast<std::uint16_t>(key.hash() >> (32 - kIndexBits));
    __builtin_prefetch(&entries.keys[index]);
    for (int place = 0; place < kLongestLine; place += 2) __builtin_prefetch(&entries.lines[index][place]);
    changes_[count++] = {key, index, line};
  }
  change_count_ = count;
}

const LineCache::Lines& LineCache::collect(Side viewer) {
  View& view = views_[viewer];
  Entries& entries = this->entries();
  for (const Change& change : std::span(changes_).first(change_count_)) {
    Line& entry = entries.lines[change.entry];
    if (entries.keys[change.entry] != change.key) [[unlikely]] {
      entries.keys[change.entry] = change.key;
      with_length(kLines[change.line].length,
                  [&](auto length) { fill_line<length()>(*weights_, change.key, entry); });
    }
    // As one assignment, it would be a call or a string instruction, which is slower.
    auto* const target = reinterpret_cast<char*>(&view.lines[change.line]);
    for (std::size_t byte = 0; byte < sizeof entry; byte += sizeof(simd::U32))
      simd::store(target + byte, simd::load<simd::U32>(reinterpret_cast<const char*>(&entry) + byte));
  }
  return view.lines;
}

}  // namespace ringside
