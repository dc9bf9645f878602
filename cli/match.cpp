#include <fmt/core.h>

#include <fstream>
#include <limits>

#include "cli/flags.h"
#include "cli/live_table.h"
#include "cli/output_guard.h"
#include "match/report.h"
#include "match/runner.h"
#include "match/store/game_reader.h"
#include "platform/append_file.h"
#include "platform/signals.h"
#include "platform/text.h"

namespace ringside::cli {
namespace {

constexpr int kMostConcurrency = 1024;
constexpr int kLongestOpening = 1000;

constexpr const char* kDescription =
    R"(Plays a tournament, and stores each game as it ends. The same command resumes it.

An engine's keys:
  cmd=PROGRAM  args='A B'  dir=FOLDER  name=NAME  proto=ugi|col333|codingame  option.NAME=VALUE
  one of  tc=10+0.1 (seconds)  movetime=MS  nodes=N  depth=N
  timemargin=MS (100)  by which it may overstep its time
  timeout=MS (60000)   for an action under nodes or depth
  startup=MS (10000)   for ugiok and each readyok

Example:
  ringside match --engine cmd=./new --engine cmd=./old --each tc=1+0.01 \
      --rounds 5000 --sprt elo0=0 elo1=10 --concurrency 4 --out new-vs-old)";

using Groups = std::vector<std::vector<std::string>>;

struct MatchFlags {
  Groups engines;
  Groups each;
  Groups sprt;
  std::int64_t rounds = 0;
  std::string out;
  std::string book;
  int book_length = -1;
  bool gauntlet = false;
  std::string variant = "standard";
  std::uint64_t seed = 1;
  int concurrency = 1;
  std::string shard = "1/1";
  std::string log;
};

std::optional<MatchFlags> parse_flags(const Arguments& arguments) {
  MatchFlags given;
  Flags flags("match --engine KEY=VALUE... --engine ... --rounds N --out DIR [options]", kDescription);
  flags.groups("engine KEY=VALUE...", given.engines, "an engine; give two or more").required();
  flags.groups("each KEY=VALUE...", given.each, "keys for every engine that lacks its own");
  flags
      .integer("rounds N", given.rounds, 1, Tournament::kMostGames / 2,
               "openings for each pairing, each played with both colours")
      .required();
  flags.text("out DIR", given.out, "the folder for the games").required();
  flags.text("book FILE", given.book,
             "openings: position strings, action lists or game records (default: the built-in book)");
  flags.integer("book-length N", given.book_length, 0, kLongestOpening,
                "take only the first N actions of each opening");
  flags.groups("sprt KEY=VALUE...", given.sprt,
               "stop at a verdict on the first engine: elo0=E elo1=E [alpha=0.05] [beta=0.05] "
               "[model=normalised|logistic]");
  flags.toggle("gauntlet", given.gauntlet, "the first engine meets each of the others, who do not meet");
  flags.text("variant NAME", given.variant, "standard or blitz");
  flags.integer("seed N", given.seed, 0, std::numeric_limits<std::int64_t>::max(),
                "decides the order of the openings");
  flags.integer("concurrency N", given.concurrency, 1, kMostConcurrency, "games at a time");
  flags.text("shard K/N", given.shard, "play only part K of N; `report` merges the parts");
  flags.text("log FILE", given.log, "append every line exchanged with the engines");
  if (!flags.parse(arguments)) return std::nullopt;
  return given;
}

Tournament tournament_of(const MatchFlags& given) {
  Result<std::vector<Player>> players = parse_players(given.engines, joined(given.each));
  if (!players) throw UsageError(players.error().message);
  Tournament tournament{.players = std::move(*players),
                        .rounds = static_cast<std::uint64_t>(given.rounds),
                        .gauntlet = given.gauntlet,
                        .variant = usable(parse_variant(given.variant), "--variant"),
                        .seed = given.seed};
  if (!given.sprt.empty())
    tournament.sprt = usable(parse_sprt(usable(parse_keys(joined(given.sprt)), "--sprt")), "--sprt");
  if (const Status valid = validate(tournament); !valid) throw UsageError(valid.error().message);
  for (const Player& player : tournament.players) {
    if ((!given.book.empty() || given.book_length > 0) && !player.takes_positions()) {
      throw UsageError(
          fmt::format("{} cannot be used: engine {} speaks a protocol that cannot be given a position",
                      given.book.empty() ? "--book-length" : "--book", quote(player.name)));
    }
    if (const Result<std::string> found = find_program(player.client.command); !found) {
      throw std::runtime_error(fmt::format("engine {}: {}", quote(player.name), found.error().message));
    }
  }
  return tournament;
}

Book book_of(const MatchFlags& given, Variant variant) {
  BookOptions options{variant};
  if (given.book_length >= 0) options.length = given.book_length;
  if (given.book.empty()) return default_book(options);
  const std::filesystem::path path = games_file_of(given.book);
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read the book " + path.string());
  return read_book(file, path.string(), options).or_throw();
}

// Any argument or option of an engine may name a file that it reads.
std::vector<std::string> inputs_of(const MatchFlags& given, const Tournament& tournament) {
  std::vector<std::string> inputs{given.book};
  for (const Player& player : tournament.players) {
    const CommandLine& command = player.client.command;
    inputs.push_back(find_program(command).or_throw());
    std::vector<std::string> words = command.arguments;
    for (const auto& option : player.client.options) words.push_back(option.second);
    for (const std::string& word : words) {
      const std::filesystem::path path = std::filesystem::path(command.folder) / word;
      if (std::error_code ignored; std::filesystem::is_regular_file(path, ignored))
        inputs.push_back(path.string());
    }
  }
  return inputs;
}

// Each line is "seconds game engine channel text".
auto open_log(const std::string& path) {
  auto file = std::make_shared<AppendFile>(AppendFile::open(path).or_throw());
  return [=, start = std::chrono::steady_clock::now()](std::uint64_t game, const Player& player,
                                                       Channel channel, std::string_view line) {
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    file->append(fmt::format("{:.6f} {} {} {} {}\n", time.count(), game, player.name,
                             static_cast<char>(channel), line))
        .or_throw();
  };
}

void play(TournamentFolder& folder, const Book& book, const MatchFlags& given, std::uint64_t total) {
  const Standings& standings = folder.standings();
  LiveTable table(standings, total);
  if (standings.games() > 0)
    table.say(fmt::format("{} already holds {} of {} games", given.out, standings.games(), total));
  if (standings.tournament().rounds > book.size()) {
    table.say(fmt::format("warning: the book has only {} openings, so they repeat", book.size()));
  }
  RunOptions options{.concurrency = given.concurrency};
  options.on_game = [&](const StoredGame& stored) {
    if (is_forfeit(stored.ending)) table.say(describe_forfeit(stored));
    table.update();
  };
  options.on_warning = [&](const std::string& message) { table.say("warning: " + message); };
  if (!given.log.empty()) options.on_line = open_log(given.log);
  run_tournament(folder, book, options, stop_signal());
}

}  // namespace

int run_match(const Arguments& arguments) {
  const std::optional<MatchFlags> given = parse_flags(arguments);
  if (!given) return kExitDone;
  const Shard shard = usable(parse_shard(given->shard), "--shard");
  Tournament tournament = tournament_of(*given);
  guard_outputs({{"--out", given->out, FileKind::kTournament}, {"--log", given->log, FileKind::kLog}},
                inputs_of(*given, tournament));
  const Book book = book_of(*given, tournament.variant);
  tournament.book = fingerprint(book);

  TournamentFolder folder(given->out, {tournament, shard});
  const Standings& standings = folder.standings();
  const std::uint64_t total = shard.share_of(standings.schedule());
  play(folder, book, *given, total);

  fmt::print("{}", text_report(standings, shard));
  if (standings.games() >= total || standings.is_decided()) return kExitDone;
  throw std::runtime_error(
      fmt::format("stopped after {} of {} games; the same command resumes", standings.games(), total));
}

}  // namespace ringside::cli
