#include "engine/training/samples.h"

#include <fmt/format.h>

#include "engine/support/binary_file.h"

namespace ringside::training {
namespace {

// Then the run, and the games.
constexpr Preamble kSamplesPreamble("RINGSMP\n", kSamplesVersion);

// The 16-bit words of a step: the action; twice the value, plus one if it is exploratory; and from version 2
// on, the best action.
std::size_t words_per_step(std::uint32_t version) { return version == 1 ? 2 : 3; }

// The steps follow it.
struct GameHeader {
  std::uint32_t number = 0;
  std::uint8_t step_count = 0;
  std::uint8_t variant = 0;
  // Of the three fields above, so that a damaged length is not taken for a file that was cut short.
  std::uint16_t header_check = 0;
  std::uint32_t steps_check = 0;

  std::uint16_t expected_check() const {
    return static_cast<std::uint16_t>(
        checksum(bytes_of(*this).substr(0, offsetof(GameHeader, header_check))));
  }
};

// An action is stored by its points, so that the file does not depend on the layout of bitboards: two bits of
// kind (0 place or pass, 1 move, 2 row, 3 ring), then seven for each point.
constexpr std::uint16_t kPassWord = 0x3fff;
constexpr std::uint16_t kNoActionWord = 0xffff;

std::uint16_t word_of(Action action) {
  const auto pack = [](int kind, Point first, Point second) {
    return static_cast<std::uint16_t>(kind << 14 | index_of(first) << 7 | index_of(second));
  };
  switch (action.kind()) {
    case ActionKind::kPlace: return pack(0, action.point(), action.point());
    case ActionKind::kMove: return pack(1, action.from(), action.to());
    case ActionKind::kRemoveRow: return pack(2, action.from(), action.to());
    case ActionKind::kRemoveRing: return pack(3, action.point(), action.point());
    case ActionKind::kPass: return kPassWord;
    default: return kNoActionWord;
  }
}

Action action_of(std::uint16_t word) {
  static const std::vector<Action> kByWord = [] {
    std::vector<Action> actions(1 << 16);
    const auto enter = [&actions](std::optional<Action> action) {
      if (action) actions[word_of(*action)] = *action;
    };
    enter(Action::pass());
    for (const Point point : kAllPoints) {
      enter(Action::place(point));
      enter(Action::remove_ring(point));
      for (const Point other : kAllPoints) {
        enter(Action::move(point, other));
        enter(Action::remove_row(point, other));
      }
    }
    return actions;
  }();
  return kByWord[word];
}

bool read_bytes(std::istream& input, void* target, std::size_t size) {
  return static_cast<bool>(input.read(static_cast<char*>(target), static_cast<std::streamsize>(size)));
}

}  // namespace

std::string encode_file_header(std::uint64_t run) { return kSamplesPreamble.write(run); }

std::string encode_game(const SampleGame& game, std::uint32_t version) {
  std::vector<std::uint16_t> words;
  for (const Step& step : game.steps) {
    words.push_back(word_of(step.action));
    words.push_back(static_cast<std::uint16_t>(2 * step.value + (step.exploratory ? 1 : 0)));
    if (version > 1) words.push_back(word_of(step.best));
  }
  const std::string_view steps = bytes_of_all(std::span(words));
  GameHeader header{.number = game.number,
                    .step_count = static_cast<std::uint8_t>(game.steps.size()),
                    .variant = static_cast<std::uint8_t>(game.variant),
                    .steps_check = static_cast<std::uint32_t>(checksum(steps))};
  header.header_check = header.expected_check();
  return std::string(bytes_of(header)).append(steps);
}

Result<std::uint64_t> SampleReader::read_header() {
  std::array<char, Preamble::kBytesRead> buffer{};
  read_bytes(input_, buffer.data(), buffer.size());
  offset_ = input_.gcount();
  std::string_view bytes(buffer.data(), offset_);
  const Result<Preamble::Found> found = kSamplesPreamble.read(bytes, "sample file");
  if (!found) return found.error();
  version_ = found->version;
  return found->word;
}

Result<bool> SampleReader::read_game(SampleGame& game) {
  const auto damaged = [this] { return Error{fmt::format("the game at byte {} is damaged", offset_)}; };
  GameHeader header;
  if (!read_bytes(input_, &header, sizeof header)) return false;
  if (header.header_check != header.expected_check() || header.variant > 1) return damaged();
  words_.resize(words_per_step(version_) * header.step_count);
  const std::string_view steps = bytes_of_all(std::span(words_));
  if (!read_bytes(input_, words_.data(), steps.size())) return false;
  if (header.steps_check != static_cast<std::uint32_t>(checksum(steps))) return damaged();

  game.number = header.number;
  game.variant = static_cast<Variant>(header.variant);
  game.steps.clear();
  for (std::size_t word = 0; word < words_.size(); word += words_per_step(version_)) {
    const auto value = static_cast<std::int16_t>(words_[word + 1]);
    Step& step = game.steps.emplace_back(Step{action_of(words_[word]), value >> 1, (value & 1) != 0});
    if (version_ > 1) {
      step.best = action_of(words_[word + 2]);
    } else if (!step.exploratory) {
      step.best = step.action;
    }
  }
  offset_ += sizeof header + steps.size();
  return true;
}

void SampleReader::seek(std::uint64_t offset) {
  input_.clear();
  input_.seekg(static_cast<std::streamoff>(offset));
  offset_ = offset;
}

}  // namespace ringside::training
