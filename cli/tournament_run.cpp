#include "cli/tournament_run.h"

#include <fmt/format.h>

#include <chrono>
#include <filesystem>
#include <limits>
#include <optional>
#include <sstream>
#include <utility>

#include "cli/config_file.h"
#include "cli/game_selection.h"
#include "cli/progress_bar.h"
#include "match/report.h"
#include "match/runner.h"
#include "match/tuner.h"
#include "platform/own_process.h"
#include "platform/text.h"

namespace ringside::cli {
namespace {

constexpr int kMostConcurrency = 1024;
constexpr int kMostOpeningActions = 1000;

// A running tournament on standard error: its table and a bar on a terminal, and a plain line now and then
// anywhere else.
class LiveStandings {
 public:
  // `total` is the number of games that the standings will reach.
  LiveStandings(const Standings& standings, std::uint64_t total)
      : standings_(standings), bar_("games", total, standings.games()) {
    draw();
  }
  ~LiveStandings() { erase(); }
  LiveStandings(const LiveStandings&) = delete;
  LiveStandings& operator=(const LiveStandings&) = delete;

  // Cheap enough to call after each game.
  void update() {
    const auto now = std::chrono::steady_clock::now();
    if (now - last_updated_ < kRedrawInterval) return;
    last_updated_ = now;
    erase();
    draw();
    bar_.update(standings_.games(),
                on_terminal_ ? "" : '(' + escape_controls(brief_report(standings_)) + ')');
  }

  // A line that stays, above the table.
  void say(const std::string& line) {
    erase();
    fmt::print(stderr, "{}\n", escape_controls(line));
    draw();
  }

 private:
  static constexpr std::chrono::milliseconds kRedrawInterval{200};
  // The table is erased by moving up over it, so it must neither scroll away nor wrap.
  static constexpr int kMostLinesDrawn = 22;
  static constexpr std::string_view kWrappingOff = "\x1b[?7l";
  static constexpr std::string_view kWrappingOn = "\x1b[?7h";

  void draw() {
    if (!on_terminal_) return;
    std::istringstream table(live_report(standings_));
    std::string shown;
    for (std::string line; lines_drawn_ < kMostLinesDrawn && std::getline(table, line); ++lines_drawn_)
      shown += escape_controls(line) + '\n';
    fmt::print(stderr, "{}{}{}", kWrappingOff, shown, kWrappingOn);
  }

  void erase() {
    bar_.clear();
    if (lines_drawn_ > 0) fmt::print(stderr, "\r\x1b[{}A\x1b[J", std::exchange(lines_drawn_, 0));
  }

  const Standings& standings_;
  ProgressBar bar_;
  bool on_terminal_ = standard_error_is_terminal();
  int lines_drawn_ = 0;
  std::chrono::steady_clock::time_point last_updated_;
};

}  // namespace

bool RunFlags::parse(const std::string& usage, const std::string& description, const Arguments& arguments,
                     const std::function<void(Flags&)>& add_own) {
  const auto take = [&](const Arguments& some) {
    Flags flags(usage, description);
    add_own(flags);
    add_common(flags);
    if (!flags.parse(some)) return false;
    finish_settings();
    return true;
  };
  if (!take(with_config_file(arguments, take))) return false;
  if (settings.folder.empty()) throw UsageError("the option '--out' is required but missing");
  return true;
}

void RunFlags::add_rounds(Flags& flags, std::int64_t most, const std::string& help) {
  flags.integer("rounds N", rounds_, 1, most, help);
}

void RunFlags::add_variant_and_adjudication(Flags& flags) {
  flags.text("variant NAME", variant_, "standard (the default) or blitz");
  flags.groups("adjudicate KEY=VALUE...", adjudication_,
               "end a game once both engines have long agreed on the winner: score=CP [actions=4]");
}

void RunFlags::add_tournament_flags(Flags& flags) {
  flags.groups("each KEY=VALUE...", each_, "keys for every engine that lacks its own");
  flags.groups("sprt KEY=VALUE...", sprt_,
               "stop at a verdict on the first engine: elo0=E elo1=E [alpha=0.05] [beta=0.05] "
               "[model=normalised|logistic]");
  flags.toggle("gauntlet", settings.gauntlet, "the first engine meets each of the others, who do not meet");
  flags.text("shard K/N", shard_, "play only part K of N; `report` merges the parts");
}

void RunFlags::add_common(Flags& flags) {
  flags.text("out DIR", settings.folder, "the folder for the games");
  flags.text("config FILE", config_, "read more of these flags from a file");
  flags.text("book FILE", settings.book,
             "openings: position strings, action lists or game records; or builtin:full (ten placements, the "
             "default) or builtin:short (two)");
  flags.integer("book-length N", book_length_, 0, kMostOpeningActions,
                "take only the first N actions of each opening");
  add_encoding_flag(flags, settings.book_encoding);
  flags.integer("seed N", seed_, 0, std::numeric_limits<std::int64_t>::max(),
                "decides the order of the openings (default 1)");
  flags.integer("concurrency N", concurrency_, 1, kMostConcurrency, "games at a time");
  flags.text("log FILE", log_path_, "append every line exchanged with the engines");
  guard_.add_flag(flags);
  flags.toggle("allow-changed", allow_changed_, "go on although an engine's program or files have changed");
}

void RunFlags::finish_settings() {
  if (rounds_ > 0) settings.rounds = rounds_;
  if (seed_ >= 0) settings.seed = seed_;
  if (book_length_ >= 0) settings.book_length = book_length_;
  settings.each = joined(each_);
  if (!variant_.empty()) settings.variant = usable(parse_variant(variant_), "--variant");
  if (!shard_.empty()) settings.shard = usable(parse_shard(shard_), "--shard");
  if (!sprt_.empty()) settings.sprt = usable(parse_sprt(joined(sprt_)), "--sprt");
  if (adjudication_.empty()) return;
  const Keys keys = usable(parse_keys(joined(adjudication_)), "--adjudicate");
  settings.adjudication = usable(parse_adjudication(keys), "--adjudicate");
}

void RunFlags::prepare(const EngineFiles& files, const std::vector<std::string>& warnings) const {
  for (const std::string& warning : warnings) fmt::print(stderr, "warning: {}\n", escape_controls(warning));
  std::vector<std::string> inputs = files.paths();
  inputs.push_back(config_);
  for (const std::string_view name : {kTuningFileName, kResultsFileName})
    inputs.push_back((std::filesystem::path(settings.folder) / name).string());
  if (!settings.book.starts_with(kBuiltInPrefix)) inputs.push_back(settings.book);
  guard_.check({{"--out", settings.folder, FileKind::kTournament}, {"--log", log_path_, FileKind::kLog}},
               inputs);
}

RunOptions RunFlags::options(const EngineFiles& files, const std::function<void(const std::string&)>& say) {
  if (!log_path_.empty()) log_ = std::make_unique<MatchLog>(log_path_, settings.folder);
  return {.concurrency = concurrency_,
          .files = allow_changed_ ? nullptr : &files,
          .log = log_.get(),
          .on_warning = [say](const std::string& message) { say("warning: " + message); }};
}

PlayedTournament play_tournament(const MatchPlan& plan, RunFlags& given) {
  given.prepare(plan.files, plan.warnings);
  try_engines(plan);
  LiveStandings* shown = nullptr;
  const RunOptions options =
      given.options(plan.files, [&shown](const std::string& line) { shown->say(line); });
  TournamentFolder folder(given.settings.folder, plan.manifest, given.changed_files());

  const Standings& standings = folder.standings();
  const std::uint64_t total = folder.shard().share_of(standings.schedule());
  LiveStandings table(standings, total);
  shown = &table;
  if (standings.games() > 0)
    table.say(
        fmt::format("{} already holds {} of {} games", given.settings.folder, standings.games(), total));
  for (const Player& entrant : std::span(standings.tournament().players).last(plan.entrants))
    table.say(entrant.name + " joins the tournament");
  if (standings.tournament().rounds > plan.book.size())
    table.say(fmt::format("warning: the book has only {} openings, so they repeat", plan.book.size()));
  const SprtVerdict verdict = run_tournament(folder, plan.book, options, stop_signal(),
                                             [&](const StoredGame& stored, GamePlace place) {
                                               if (is_forfeit(stored.ending))
                                                 table.say(describe_forfeit(stored, place));
                                               table.update();
                                             });
  return {standings, folder.shard(), verdict};
}

void PlayedTournament::expect_finished() const {
  const std::uint64_t total = shard.share_of(standings.schedule());
  if (standings.games() >= total || verdict != SprtVerdict::kNone) return;
  throw std::runtime_error(
      fmt::format("stopped after {} of {} games; the same command resumes", standings.games(), total));
}

}  // namespace ringside::cli
