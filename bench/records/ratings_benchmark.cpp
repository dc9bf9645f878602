// One rating list of 1,000 players, from 200,000 whole games on the disk. Run it under `/usr/bin/time -v` for
// the memory.

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <filesystem>
#include <fstream>
#include <numeric>

#include "engine/rules/playout.h"
#include "match/manifest.h"
#include "match/rating_list.h"
#include "records/writer.h"

namespace ringside {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kPlayers = 1000;
constexpr std::size_t kGames = 200'000;
constexpr std::size_t kEntrants = 20;
constexpr double kEloBetweenPlayers = 2;

// Random games, with a note on each action as an engine gives one. White wins the first list's.
PerSide<std::vector<StoredGame>> won_games(Random& random) {
  PerSide<std::vector<StoredGame>> games;
  while (games[Side::kWhite].size() + games[Side::kBlack].size() < 2000) {
    StoredGame stored;
    while (!stored.game.position().is_over()) {
      stored.game.play(random_action(stored.game.position(), random)).or_throw();
      stored.notes.push_back(
          {fmt::format("cp {}", random.below(200)), 12, std::chrono::microseconds(random.below(99'999))});
    }
    stored.outcome = stored.game.position().outcome();
    stored.ending = match_ending_of(stored.game.position());
    if (stored.outcome != Outcome::kDraw)
      games[stored.outcome == Outcome::kWhiteWins ? Side::kWhite : Side::kBlack].push_back(stored);
  }
  return games;
}

// Round robins between players drawn by lot: as tournaments, or else as files of records.
void write_events(const fs::path& folder, std::optional<RecordFormat> format) {
  Random random(1);
  const PerSide<std::vector<StoredGame>> games = won_games(random);
  std::vector<int> players(kPlayers);
  std::iota(players.begin(), players.end(), 0);
  for (std::size_t written = 0; written < kGames;) {
    random.shuffle(players);
    Tournament tournament;
    for (std::size_t place = 0; place < kEntrants; ++place) {
      tournament.players.push_back(
          parse_player({{"cmd", "bot"}, {"nodes", "1"}, {"name", fmt::format("bot {}", players[place])}})
              .or_throw());
    }
    const fs::path event = folder / std::to_string(written);
    fs::create_directories(event);
    if (!format) std::ofstream(event / kManifestFileName) << to_json(Manifest{tournament});
    std::ofstream file(event / (format ? "games.txt" : kGamesFileName));
    RecordWriter writer(format.value_or(RecordFormat::kOfficial));
    const Schedule schedule(tournament);
    for (std::uint64_t slot = 0; slot < schedule.slot_count() && written < kGames; ++slot, ++written) {
      const PerSide<std::size_t> seats = schedule.fixture(slot).players;
      const double lead = kEloBetweenPlayers * (players[seats[Side::kWhite]] - players[seats[Side::kBlack]]);
      const std::vector<StoredGame>& won =
          games[random.fraction() < score_of_elo(lead) ? Side::kWhite : Side::kBlack];
      StoredGame stored = won[random.below(static_cast<std::uint32_t>(won.size()))];
      stored.slot = slot + 1;
      for (const Side side : kSides) stored.names[side] = tournament.players[seats[side]].name;
      file << (format ? writer.write({.game = stored.game, .names = stored.names}).or_throw()
                      : to_stored_line(stored));
    }
  }
}

void rate_players(benchmark::State& state, std::optional<RecordFormat> format) {
  const fs::path folder = fs::temp_directory_path() / fmt::format("ringside-ratings-{}", fresh_seed());
  write_events(folder, format);
  for ([[maybe_unused]] auto iteration : state) {
    GameSources sources({folder.string()}, {.reading = {.skips_notes = true}}, [](const Notice&) {});
    RatingPool pool({});
    while (const std::optional<FoundGame> game = sources.next()) pool.add(*game);
    const RatingList list = pool.rate();
    benchmark::DoNotOptimize(rating_list_html(list, "Ratings"));
    state.counters["games"] = static_cast<double>(list.games);
    state.counters["players"] = static_cast<double>(list.groups.front().players.size());
  }
  fs::remove_all(folder);
}

BENCHMARK_CAPTURE(rate_players, tournaments, std::nullopt)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(rate_players, official, RecordFormat::kOfficial)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(rate_players, sgf, RecordFormat::kSgf)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace ringside
