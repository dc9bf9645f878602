#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "bindings/cpp/inner.h"
#include "engine/rules/movegen.h"
#include "engine/training/samples.h"
#include "platform/files.h"

namespace ringside::api {

// So many games stay together when the files are shuffled, which keeps the index at two bytes for each.
constexpr std::uint32_t kGamesPerRun = 8;

struct Sample {
  ringside::Position position;
  training::Step step;
  std::uint32_t game = 0;
  float result = 0;

  void write(const SampleArrays& arrays, std::size_t entry) const {
    encode(position, arrays.observations, arrays.masks, entry);
    if (arrays.positions != nullptr) arrays.positions[entry] = outer(position);
    if (arrays.actions != nullptr) arrays.actions[entry] = index_of_action(step.action);
    if (arrays.best != nullptr) arrays.best[entry] = step.best ? index_of_action(step.best) : -1;
    if (arrays.values != nullptr) arrays.values[entry] = expected_result(step.value);
    if (arrays.results != nullptr) arrays.results[entry] = result;
    if (arrays.exploratory != nullptr) arrays.exploratory[entry] = step.exploratory;
    if (arrays.games != nullptr) arrays.games[entry] = game;
  }
};

// Its errors start with its name.
class SampleFile {
 public:
  explicit SampleFile(const std::filesystem::path& path)
      : name_(path.string()), input_(checked(open_input(name_))) {
    if (const Result<std::uint64_t> header = reader.read_header(); !header) refuse(header.error().message);
  }

  // False at the end.
  bool read_game() {
    const Result<bool> found = reader.read_game(game);
    if (!found) refuse(found.error().message);
    return *found;
  }

  // Of the game read last. A bad game adds nothing.
  void append_samples(std::vector<Sample>& samples) const {
    const std::size_t first = samples.size();
    ringside::Position position(Rules{game.variant});
    for (const training::Step& step : game.steps) {
      if (!is_legal(position, step.action)) break;
      samples.push_back({position, step, game.number});
      position.play(step.action);
    }
    if (const std::size_t played = samples.size() - first;
        played < game.steps.size() || !position.is_over()) {
      samples.resize(first);
      refuse(played < game.steps.size()
                 ? fmt::format("action {} of game {} is illegal", played + 1, game.number)
                 : fmt::format("game {} is unfinished", game.number));
    }
    const ringside::Outcome outcome = position.outcome();
    for (Sample& sample : std::span(samples).subspan(first)) {
      sample.result = outcome == ringside::Outcome::kDraw           ? 0.5F
                      : outcome == win_for(sample.position.actor()) ? 1.0F
                                                                    : 0.0F;
    }
  }

 private:
  [[noreturn]] void refuse(const std::string& cause) const { throw Error(name_ + ": " + cause); }

  std::string name_;
  std::ifstream input_;

 public:
  training::SampleReader reader{input_};
  training::SampleGame game;
};

// Games that lie together in a file.
struct GameRun {
  std::uint32_t file = 0;
  std::uint32_t games = UINT32_MAX;
  std::uint64_t offset = 0;  // 0 for the first game, which spares a pipe the seek
};

struct SampleReader::State {
  void find_runs() {
    for (std::uint32_t number = 0; number < files.size(); ++number) {
      SampleFile scanned(files[number]);
      for (GameRun run{number, kGamesPerRun}; run.games == kGamesPerRun;) {
        run = {number, 0, scanned.reader.offset()};
        while (run.games < kGamesPerRun && scanned.read_game()) ++run.games;
        runs.push_back(run);
      }
    }
  }

  void open(const GameRun& run) {
    if (!file || run.file != current.file) file.emplace(files[run.file]);
    if (run.offset != 0) file->reader.seek(run.offset);
    current = run;
  }

  // False at the end.
  bool load_game() {
    while (current.games == 0 || !file->read_game()) {
      if (next_run == runs.size()) return false;
      open(runs[next_run++]);
    }
    --current.games;
    const auto before = static_cast<std::ptrdiff_t>(samples.size());
    file->append_samples(samples);
    // Unshuffled, they are taken from the back.
    if (buffer == 0) std::reverse(samples.begin() + before, samples.end());
    return true;
  }

  bool has_sample() {
    try {
      while (!has_ended && samples.size() < std::max<std::size_t>(buffer, 1)) has_ended = !load_game();
    } catch (const Error& error) {
      fault = error.what();
      has_ended = true;
    }
    return !samples.empty();
  }

  void take_sample(const SampleArrays& arrays, std::size_t entry) {
    Sample& taken =
        buffer == 0 ? samples.back() : samples[random.below(static_cast<std::uint32_t>(samples.size()))];
    taken.write(arrays, entry);
    taken = samples.back();
    samples.pop_back();
  }

  std::vector<std::filesystem::path> files;
  std::size_t buffer = 0;
  Random random{0};
  std::vector<GameRun> runs;
  std::size_t next_run = 0;
  GameRun current{.games = 0};  // with the games that are left of it
  std::optional<SampleFile> file;
  std::vector<Sample> samples;
  bool has_ended = false;
  std::optional<std::string> fault;
};

SampleReader::SampleReader(const std::filesystem::path& file) : SampleReader({file}, {}) {
  state_->open(state_->runs[state_->next_run++]);
}

SampleReader::SampleReader(const std::vector<std::filesystem::path>& files, const Shuffle& shuffle)
    : state_(std::make_unique<State>()) {
  state_->files = files;
  state_->buffer = shuffle.buffer;
  if (shuffle.buffer == 0) {
    for (std::uint32_t number = 0; number < files.size(); ++number) state_->runs.push_back({number});
    return;
  }
  state_->random = Random(shuffle.seed != 0 ? shuffle.seed : fresh_seed());
  state_->find_runs();
  state_->random.shuffle(state_->runs);
}

SampleReader::~SampleReader() = default;

std::size_t SampleReader::read(std::size_t count, const SampleArrays& arrays) {
  std::size_t filled = 0;
  while (filled < count && state_->has_sample()) state_->take_sample(arrays, filled++);
  if (filled == 0 && state_->fault) throw Error(*state_->fault);
  return filled;
}

std::uint64_t SampleReader::count() const {
  std::uint64_t total = 0;
  try {
    for (const std::filesystem::path& path : state_->files) {
      for (SampleFile scanned(path); scanned.read_game();) total += scanned.game.steps.size();
    }
  } catch (const Error&) {
    return total;
  }
  return total;
}

}  // namespace ringside::api
