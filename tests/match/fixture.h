// Running tournaments between mock engines, through the real program.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <functional>
#include <nlohmann/json.hpp>
#include <sstream>
#include <thread>

#include "records/stored_game.h"
#include "tests/helpers/files.h"
#include "tests/helpers/program.h"

namespace ringside::test {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using Words = std::vector<std::string>;

inline Words operator+(Words left, const Words& right) {
  left.insert(left.end(), right.begin(), right.end());
  return left;
}

inline std::string mock_path() { return helper_program_path("mock_engine"); }

inline Words mock(const std::string& name, const std::string& arguments = "") {
  return {"--engine", "cmd=" + mock_path(), "name=" + name, "args=" + arguments};
}

inline Words two_mocks() { return mock("one") + mock("two") + Words{"--each", "nodes=1"}; }

inline Words our_engine(const std::string& name) {
  return {"--engine", "cmd=" + program_path(), "name=" + name, "option.Hash=1"};
}

// False if it has not come true within `patience`.
inline bool eventually(const std::function<bool()>& condition,
                       std::chrono::milliseconds patience = Program::kPatience) {
  const auto end = std::chrono::steady_clock::now() + patience;
  while (!condition() && std::chrono::steady_clock::now() < end)
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  return condition();
}

class MatchTest : public ::testing::Test {
 protected:
  MatchTest() {
    const Words lines = lines_of(read_file(source_path("match/books/full-1.txt")));
    std::ofstream book(folder / "short-book");
    for (std::size_t line = 0; line < 100; ++line) book << lines.at(line) << '\n';
  }

  Words command(const Words& arguments, int rounds, const std::string& out = "out") const {
    Words words = Words{"match", "--rounds", std::to_string(rounds), "--out", folder / out} + arguments;
    if (use_built_in_book || std::ranges::count(arguments, "--book") > 0) return words;
    return words + Words{"--book", folder / "short-book"};
  }

  // It must succeed.
  Finished play(const Words& arguments, int rounds, const std::string& out = "out") const {
    Finished finished = run_ringside(command(arguments, rounds, out));
    EXPECT_EQ(finished.status, 0) << finished.errors;
    return finished;
  }

  // With the folder's own settings.
  Finished resume(const Words& arguments = {}, const std::string& out = "out") const {
    return run_ringside(Words{"match", "--out", folder / out} + arguments);
  }

  // From a folder within the test's.
  Finished run_in(const std::string& place, const Words& arguments) const {
    const Words words{"-c", R"(cd "$1" && shift && exec "$0" "$@")", program_path(), folder / place};
    return Program(words + arguments, "sh").finish();
  }

  void expect_refusal(const Words& arguments, int status, const std::string& message, int rounds = 1) const {
    const Finished finished = run_ringside(command(arguments, rounds));
    EXPECT_EQ(finished.status, status) << message;
    EXPECT_THAT(finished.errors, HasSubstr(message));
  }

  nlohmann::json report(const Words& outs = {"out"}) const {
    Words arguments{"report", "--json"};
    for (const std::string& out : outs) arguments.push_back(folder / out);
    return nlohmann::json::parse(run_ringside(arguments).output);
  }

  std::string games_file(const std::string& out = "out") const { return folder / (out + "/games.jsonl"); }

  // In the schedule's order.
  std::vector<StoredGame> games(const std::string& out = "out") const {
    std::ifstream file(games_file(out));
    std::vector<StoredGame> all;
    StoredGameReader reader(file);
    while (std::optional<Result<StoredGame>> stored = reader.next())
      all.push_back(std::move(*stored).or_throw());
    std::sort(all.begin(), all.end(),
              [](const auto& one, const auto& other) { return one.slot < other.slot; });
    return all;
  }

  // The games without their times, which alone differ between runs.
  Words plays(const std::string& out = "out") const {
    Words lines;
    for (StoredGame stored : games(out)) {
      stored.time_used = {};
      stored.ended.clear();
      for (ActionNote& note : stored.notes) note.time.reset();
      lines.push_back(to_stored_line(stored));
    }
    return lines;
  }

  // Where a mock that is faulty only once names itself and its child.
  std::string traces() const { return folder / "traces"; }

  Words traced_processes() const {
    std::ifstream file(traces());
    return {std::istream_iterator<std::string>(file), {}};
  }

  bool traced_processes_end() const {
    const Words ids = traced_processes();
    return ids.size() == 2 &&
           eventually([&] { return !is_running(ids[0]) && !is_running(ids[1]); }, std::chrono::seconds(10));
  }

  TemporaryFolder folder;
  // Under a sanitiser, reading all of it takes longer than most of these tournaments.
  bool use_built_in_book = false;
};

}  // namespace ringside::test
