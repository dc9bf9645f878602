#include "cli/tournament_run.h"

#include <fmt/format.h>

#include <chrono>
#include <filesystem>
#include <fstream>
#include <limits>
#include <memory>
#include <mutex>
#include <optional>

#include "cli/live_table.h"
#include "cli/output_guard.h"
#include "match/audition.h"
#include "match/built_in_books.h"
#include "match/runner.h"
#include "platform/append_file.h"
#include "platform/files.h"
#include "platform/own_process.h"
#include "platform/signals.h"
#include "platform/spawn.h"
#include "platform/text.h"
#include "records/game_reader.h"

namespace ringside::cli {
namespace {

constexpr int kMostConcurrency = 1024;
constexpr int kManyGames = 16;
constexpr int kMostOpeningActions = 1000;

// Each line is "seconds slot engine channel text". Any thread may write.
class Log {
 public:
  explicit Log(const std::string& path) : file_(AppendFile::open(path).or_throw()) {
    write(0, "-", '=', "a run begins");
  }

  void write(std::uint64_t slot, std::string_view engine, char channel, std::string_view text) {
    const std::lock_guard lock(mutex_);
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start_;
    file_.append(fmt::format("{:.6f} {} {} {} {}\n", time.count(), slot, engine, channel, text)).or_throw();
  }

 private:
  std::mutex mutex_;
  AppendFile file_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

// The log may lie in the tournament's folder, so that is made first, and taken away again if the log fails.
std::unique_ptr<Log> open_log(const RunFlags& given) {
  namespace fs = std::filesystem;
  if (given.log.empty()) return nullptr;
  std::error_code ignored;
  std::vector<fs::path> new_folders;
  for (fs::path folder = given.out;
       folder.has_relative_path() && !fs::exists(fs::symlink_status(folder, ignored));
       folder = folder.parent_path())
    new_folders.push_back(folder);
  fs::create_directories(given.out, ignored);
  try {
    return std::make_unique<Log>(given.log);
  } catch (const std::runtime_error&) {
    for (const fs::path& folder : new_folders) fs::remove(folder, ignored);
    throw;
  }
}

bool names_a_file(const std::string& book) { return !book.empty() && !book.starts_with(kBuiltInPrefix); }

void check_players(const Tournament& tournament, const RunFlags& given) {
  for (const Player& player : tournament.players) {
    if ((!given.book.empty() || given.book_length > 0) && !player.takes_positions()) {
      throw UsageError(
          fmt::format("{} cannot be used: engine {} speaks a protocol that cannot be given a position",
                      given.book.empty() ? "--book-length" : "--book", quote(player.name)));
    }
    if (const Result<std::string> found = find_program(player.client.command); !found) {
      throw std::runtime_error(fmt::format("engine {}: {}", quote(player.name), found.error().message));
    }
    if (const std::optional<std::string> warning = stand_in_warning(player.client.command))
      fmt::print(stderr, "warning: engine {}: {}\n", quote(player.name), *warning);
  }
}

void try_options(const Tournament& tournament) {
  // A ladder's levels are ours, and most of them never play.
  if (!tournament.ladder.empty()) return;
  for (const Player& player : tournament.players) {
    const bool has_options = !player.client.options.empty() || tournament.variant != Variant::kStandard;
    // An engine that does not start forfeits its games, which is a result.
    if (player.protocol == Protocol::kUgi && has_options) audition(player, tournament.variant);
  }
}

Book book_of(const RunFlags& given, Variant variant) {
  BookOptions options{variant};
  if (given.book_length >= 0) options.length = given.book_length;
  if (names_a_file(given.book)) {
    const std::string path = games_file_of(given.book).string();
    std::ifstream file = open_input(path).or_throw();
    return read_book(file, path, options).or_throw();
  }
  const std::optional<Manifest> begun = find_manifest(given.out);
  return usable(built_in_book(given.book.empty() ? kDefaultBook : given.book, options,
                              begun ? begun->tournament.book : ""),
                "--book");
}

void play(TournamentFolder& folder, const Book& book, const EngineFiles& files, Log* log,
          const RunFlags& given) {
  const Standings& standings = folder.standings();
  const std::uint64_t total = folder.shard().share_of(standings.schedule());
  LiveTable table(standings, total);
  if (standings.games() > 0)
    table.say(fmt::format("{} already holds {} of {} games", given.out, standings.games(), total));
  if (standings.tournament().rounds > book.size()) {
    table.say(fmt::format("warning: the book has only {} openings, so they repeat", book.size()));
  }
  RunOptions options{.concurrency = given.concurrency, .files = given.allow_changed ? nullptr : &files};
  options.on_game = [&](const StoredGame& stored, GamePlace place) {
    if (log != nullptr) log->write(stored.slot, "-", '=', fmt::format("stored as game {}", place.number));
    if (is_forfeit(stored.ending)) table.say(describe_forfeit(stored, place));
    table.update();
  };
  options.on_warning = [&](const std::string& message) { table.say("warning: " + message); };
  if (log != nullptr) {
    options.on_line = [&](std::uint64_t slot, const Player& player, Channel channel, std::string_view line) {
      log->write(slot, player.name, static_cast<char>(channel), line);
    };
  }
  if (given.concurrency > kManyGames) make_room_for_many_threads();
  run_tournament(folder, book, options, stop_signal());
}

}  // namespace

void RunFlags::add_to(Flags& flags) {
  flags.text("out DIR", out, "the folder for the games").required();
  flags.text("book FILE", book,
             "openings: position strings, action lists or game records; or builtin:full (ten placements, the "
             "default) or builtin:short (two)");
  flags.integer("book-length N", book_length, 0, kMostOpeningActions,
                "take only the first N actions of each opening");
  flags.integer("seed N", seed, 0, std::numeric_limits<std::int64_t>::max(),
                "decides the order of the openings");
  flags.integer("concurrency N", concurrency, 1, kMostConcurrency, "games at a time");
  flags.text("log FILE", log, "append every line exchanged with the engines");
  flags.toggle("allow-changed", allow_changed, "go on although an engine's program or files have changed");
}

Standings play_tournament(Tournament tournament, Shard shard, const RunFlags& given) {
  if (const Status valid = validate(tournament); !valid) throw UsageError(valid.error().message);
  check_players(tournament, given);
  const Book book = book_of(given, tournament.variant);
  tournament.seed = given.seed;
  tournament.book = fingerprint(book);
  const EngineFiles files(tournament.players);
  std::vector<std::string> inputs = files.paths();
  if (names_a_file(given.book)) inputs.push_back(given.book);
  guard_outputs({{"--out", given.out, FileKind::kTournament}, {"--log", given.log, FileKind::kLog}}, inputs);
  try_options(tournament);
  const std::unique_ptr<Log> log = open_log(given);

  TournamentFolder folder(given.out, {std::move(tournament), shard, files.digests()},
                          given.allow_changed ? ChangedFiles::kAllowed : ChangedFiles::kRefused);
  play(folder, book, files, log.get(), given);
  return folder.standings();
}

void expect_finished(const Standings& standings, Shard shard) {
  const std::uint64_t total = shard.share_of(standings.schedule());
  if (standings.games() >= total || standings.is_decided()) return;
  throw std::runtime_error(
      fmt::format("stopped after {} of {} games; the same command resumes", standings.games(), total));
}

}  // namespace ringside::cli
