#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iostream>
#include <nlohmann/json.hpp>
#include <utility>

#include "cli/analyze_lessons.h"
#include "cli/console.h"
#include "cli/flags.h"
#include "cli/game_selection.h"
#include "cli/output_guard.h"
#include "cli/progress_bar.h"
#include "engine/eval/network.h"
#include "platform/files.h"
#include "platform/user_folders.h"
#include "records/writer.h"
#include "review/batch.h"
#include "review/html.h"
#include "review/json.h"
#include "review/text.h"
#include "review/threat.h"

namespace ringside::cli {
namespace {

constexpr std::int64_t kMostReviewNodes = 1'000'000'000'000;
constexpr std::int64_t kMostThreads = 1024;
constexpr std::int64_t kMostBookTurns = 1000;

struct Request {
  GameSelection selection;
  OutputGuard guard;
  ReviewSettings settings;
  bool takes_all = false;
  int opening = -1;
  bool as_json = false;
  std::string record_format;
  std::string page_path;
  bool learns = false;
  std::string cache_folder;
  bool has_no_cache = false;
};

void add_flags(Flags& flags, Request& request) {
  request.selection.add_flags(flags);
  request.selection.add_position_flags(flags);
  flags.toggle("all", request.takes_all, "every game of one file or tournament, and not only its first");
  flags.integer("nodes N", request.settings.nodes, 1, kMostReviewNodes,
                "the effort; an action takes about three times this, and more where a mark is in doubt");
  flags.toggle("even", request.settings.is_even,
               "give every undecided action just --nodes, whatever the doubt");
  flags.integer("threads N", request.settings.threads, 1, kMostThreads,
                "threads, which change only the time");
  flags.text("network FILE", request.settings.network, "a network in place of the built-in one");
  flags.integer("opening N", request.opening, 0, kMostBookTurns,
                "a book chose the first N actions, so they are not judged; a tournament says so itself");
  flags.toggle("json", request.as_json, "print JSON and not a table");
  flags.text("to FORMAT", request.record_format,
             "print each game as a record, official or sgf, with its marks, comments and better lines");
  flags.text("html FILE", request.page_path, "also write a self-contained page with plots and boards");
  request.guard.add_flag(flags);
  flags.toggle("learn", request.learns, "replay the blunders, until you find a good turn for each");
  flags.text("cache DIR", request.cache_folder,
             "where finished reviews are kept; for many games or --learn, your cache folder by default");
  flags.toggle("no-cache", request.has_no_cache, "neither keep reviews nor use kept ones");
}

void check_usage(const Request& request) {
  if (request.page_path == "-") throw UsageError("--html needs the name of a file");
  if (request.has_no_cache && !request.cache_folder.empty())
    throw UsageError("--cache and --no-cache exclude each other");
  const bool writes_records = !request.record_format.empty();
  if (std::ranges::count(std::array{request.learns, request.as_json, writes_records}, true) > 1)
    throw UsageError("--learn, --json and --to exclude each other");
  if (writes_records && usable(parse_record_format(request.record_format), "--to") == RecordFormat::kActions)
    throw UsageError("--to: a list of actions holds no marks; choose official or sgf");
  if (request.learns && std::ranges::count(request.selection.operands(), "-") > 0)
    throw UsageError("--learn reads your turns from standard input, so the games must be in a file");
}

// A file or a tournament that is named alone stands for its first game.
bool asks_for_many(const Request& request, const GameInput& input) {
  const std::vector<std::string>& operands = request.selection.operands();
  return request.takes_all || request.selection.has_filter() || operands.size() > 1 ||
         input.sources() != operands;
}

std::vector<ReviewedGame> read_games(GameInput& input, const Request& request, bool is_many) {
  std::vector<ReviewedGame> games;
  while (is_many || games.empty()) {
    std::optional<FoundGame> found = input.next();
    if (!found) break;
    if (request.opening >= 0) found->record.opening_length = static_cast<std::size_t>(request.opening);
    games.push_back({std::move(found->record), {}, std::move(found->source), found->number});
  }
  return games;
}

// Only a folder that was asked for has to work.
std::optional<ReviewCache> open_cache(const Request& request, bool is_usual) {
  if (!request.cache_folder.empty())
    return ReviewCache::open(request.cache_folder, request.settings).or_throw();
  if (request.has_no_cache || !is_usual) return std::nullopt;
  const Result<std::filesystem::path> folder = user_cache_folder();
  Result<ReviewCache> cache =
      folder ? ReviewCache::open(*folder / "reviews", request.settings) : folder.error();
  if (cache) return std::move(*cache);
  note(cache.error().message + "; --cache DIR keeps reviews elsewhere");
  return std::nullopt;
}

void review_with_progress(std::vector<ReviewedGame>& games, const ReviewSettings& settings,
                          const std::optional<ReviewCache>& cache) {
  std::optional<ProgressBar> bar;
  bool has_warned = false;
  review_games(games, settings, cache, [&](const BatchProgress& progress) {
    if (!bar) {
      if (progress.cached > 0)
        note(fmt::format("already reviewed: {} of {} games", progress.cached, games.size()));
      bar.emplace("Reviewing", 100);
      return;
    }
    if (!progress.cache_error.empty() && !std::exchange(has_warned, true)) {
      bar->clear();
      note("a review could not be kept for next time: " + progress.cache_error);
    }
    bar->update(
        static_cast<std::uint64_t>(std::max(0.0, 100 * progress.share)),
        progress.missing == 1 ? "" : fmt::format("({} of {} games)", progress.done, progress.missing));
  }).or_throw();
}

// Says whether all could be written.
bool print_records(const std::vector<ReviewedGame>& games, const Request& request) {
  bool is_whole = true;
  RecordWriter writer(parse_record_format(request.record_format).or_throw());
  for (const ReviewedGame& game : games) {
    if (const Result<std::string> text = writer.write(annotated(game.record, game.review))) {
      std::cout << *text;
    } else {
      note(fmt::format("{}, game {}: {}", game.source, game.number, text.error().message));
      is_whole = false;
    }
  }
  return is_whole;
}

bool prints_table(const Request& request) { return !request.learns && request.record_format.empty(); }

// At the effort of the position's best turns, and set against the first of them.
Result<Threat> threat_in(const ReviewedGame& game, const ReviewSettings& settings) {
  Analyser analyser(settings.network, {});
  return find_threat(game.record.game.start(), analyser, settings.nodes * kDeepestEffort,
                     game.review.candidates.front().best.value);
}

// A game with no actions stands for its position.
void report_one(ReviewedGame& game, const Request& request) {
  if (game.record.game.actions().empty())
    game.review.candidates = best_turns(game.record.game.start(), request.settings).or_throw();
  const Position& start = game.record.game.start();
  const bool has_candidates = !game.review.candidates.empty();
  if (request.as_json) {
    nlohmann::ordered_json json = review_json(game.record, game.review);
    if (has_candidates)
      json.update(
          {{"threat", threat_json(threat_in(game, request.settings))}, {"flippable", flippable_json(start)}});
    std::cout << json_text(json) << '\n';
  } else if (prints_table(request)) {
    print(review_table(game.record, game.review));
    if (has_candidates && start.phase() != Phase::kPlace)
      print('\n' + threat_text(threat_in(game, request.settings)) + '\n' + flippable_text(start));
  }
  if (!request.page_path.empty())
    replace_file(request.page_path, review_page(game.record, game.review)).or_throw();
}

void report_many(const std::vector<ReviewedGame>& games, const Request& request) {
  const Habits habits(games, request.selection.player());
  if (request.as_json) {
    write_habits_json(std::cout, habits);
  } else if (prints_table(request)) {
    print(habits_table(habits));
  }
  if (!request.page_path.empty()) replace_file(request.page_path, habits_page(habits)).or_throw();
}

void check_files(const Request& request, std::vector<std::string> inputs) {
  inputs.push_back(request.settings.network);
  request.guard.check({{"--html", request.page_path, FileKind::kPage}}, inputs);
  if (!request.settings.network.empty()) Network::from_file(request.settings.network).or_throw();
}

int analyze_position(const Request& request) {
  if (!prints_table(request) || request.selection.has_filter())
    throw UsageError("--learn, --to and the filters need games, and a position alone has none");
  ReviewedGame game{Record{Game(request.selection.position())}};
  check_files(request, {});
  game.review.engine = engine_of(request.settings).or_throw();
  report_one(game, request);
  return kExitDone;
}

}  // namespace

int run_analyze(const Arguments& arguments) {
  Request request;
  Flags flags(
      "analyze FILE|DIR... [options]",
      "Reviews a game turn by turn: the winning chances, the best turn and its line, what the played\n"
      "turn lost, and each player's accuracy. Given several files, a folder of them, a filter or --all,\n"
      "it reviews every game, and gives results, levels, accuracy over time and by phase, and the worst\n"
      "positions. It reads whatever 'ringside convert' does.\n"
      "Given --position or --moves and no file, it lists the best turns there.");
  add_flags(flags, request);
  if (!flags.parse(arguments)) return kExitDone;
  check_usage(request);
  const bool has_position = flags.given("position") || flags.given("moves");
  if (has_position && request.selection.operands().empty()) return analyze_position(request);
  GameInput input = request.selection.open();
  check_files(request, input.sources());

  const bool is_many = has_position || asks_for_many(request, input);
  std::vector<ReviewedGame> games = read_games(input, request, is_many);
  if (games.empty() || (!is_many && input.has_failed())) return kExitFailed;
  int status = input.status();
  if (!is_many && !flags.given("game") && input.next())
    note("this is the first of several games; --game N picks another, and --all takes all");

  ReviewSettings settings = request.settings;
  settings.is_graded = is_many;
  review_with_progress(games, settings, open_cache(request, is_many || request.learns));
  if (is_many) {
    report_many(games, request);
  } else {
    report_one(games.front(), request);
  }
  if (!request.record_format.empty() && !print_records(games, request)) status = kExitFailed;
  if (request.learns) give_lessons(games, request.selection.player(), request.settings);
  return status;
}

}  // namespace ringside::cli
