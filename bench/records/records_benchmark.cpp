// Converting many games: the time should grow in step with their number, and the memory not at all.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <istream>
#include <new>

#include "engine/rules/playout.h"
#include "records/reader.h"
#include "records/writer.h"

namespace {

// No system has a standard way to ask how much of the heap is in use, so each block starts with its size.
struct alignas(std::max_align_t) BlockHeader {
  std::size_t bytes;
};
std::size_t heap_in_use = 0;
std::size_t heap_peak = 0;

}  // namespace

[[gnu::noinline]] void* operator new(std::size_t bytes) {
  auto* header = static_cast<BlockHeader*>(std::malloc(sizeof(BlockHeader) + bytes));
  if (header == nullptr) throw std::bad_alloc();
  header->bytes = bytes;
  heap_in_use += bytes;
  heap_peak = std::max(heap_peak, heap_in_use);
  return header + 1;
}

[[gnu::noinline]] void operator delete(void* block) noexcept {
  if (block == nullptr) return;
  BlockHeader* header = static_cast<BlockHeader*>(block) - 1;
  heap_in_use -= header->bytes;
  std::free(header);
}

void operator delete(void* block, std::size_t /*bytes*/) noexcept { operator delete(block); }

namespace ringside {
namespace {

constexpr int kGamesInBatch = 100;

std::string random_batch(RecordFormat format) {
  Random random(1);
  RecordWriter writer(format);
  std::string text;
  for (int count = 0; count < kGamesInBatch; ++count) {
    Record record;
    while (!record.game.position().is_over()) {
      record.game.play(random_action(record.game.position(), random)).or_throw();
    }
    text += writer.write(record).or_throw();
  }
  return text;
}

// A long input that takes no memory of its own.
class RepeatedText : public std::streambuf {
 public:
  RepeatedText(std::string& text, std::int64_t times) : text_(text), times_left_(times) {}

 private:
  int underflow() override {
    if (times_left_ == 0) return traits_type::eof();
    --times_left_;
    setg(text_.data(), text_.data(), text_.data() + text_.size());
    return traits_type::to_int_type(text_.front());
  }

  std::string& text_;
  std::int64_t times_left_;
};

void convert_records(benchmark::State& state, RecordFormat format) {
  const std::int64_t games = state.range(0);
  std::string batch = random_batch(format);
  const std::size_t heap_before = heap_in_use;
  heap_peak = heap_before;
  for ([[maybe_unused]] auto iteration : state) {
    RepeatedText text(batch, games / kGamesInBatch);
    std::istream input(&text);
    RecordReader reader(input, "benchmark");
    RecordWriter writer(format);
    std::int64_t converted = 0;
    while (std::optional<Result<Record>> record = reader.next()) {
      benchmark::DoNotOptimize(writer.write(std::move(*record).or_throw()));
      ++converted;
    }
    if (converted != games) state.SkipWithError("games were lost");
  }
  state.SetComplexityN(games);
  state.SetItemsProcessed(state.iterations() * games);
  state.counters["peak_heap_KiB"] = static_cast<double>(heap_peak - heap_before) / 1024;
}

void game_counts(benchmark::internal::Benchmark* family) {
  family->RangeMultiplier(10)->Range(1'000, 100'000)->Unit(benchmark::kMillisecond)->Complexity();
}

BENCHMARK_CAPTURE(convert_records, actions, RecordFormat::kActions)->Apply(game_counts);
BENCHMARK_CAPTURE(convert_records, official, RecordFormat::kOfficial)->Apply(game_counts);
BENCHMARK_CAPTURE(convert_records, sgf, RecordFormat::kSgf)->Apply(game_counts);

}  // namespace
}  // namespace ringside
