#include "match/setup.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "match/folder.h"
#include "match/shards.h"
#include "match/tuner.h"
#include "platform/files.h"
#include "platform/own_process.h"
#include "platform/text.h"

namespace ringside {
namespace {

namespace fs = std::filesystem;

// Paths in an Origin

std::string seen_from(const fs::path& folder, const fs::path& path) {
  return resolved(path)
      .lexically_proximate(resolved(folder / kManifestFileName).parent_path())
      .generic_string();
}

bool is_built_in(const std::string& book) { return book.starts_with(kBuiltInPrefix); }

// Relative paths in an engine's keys hold where it was entered, unless more of its files are found from here.
void return_to_directory(Player& player, const fs::path& folder, const Origin& origin) {
  const auto directory = origin.directories.find(player.name);
  if (directory == origin.directories.end() || directory->second == seen_from(folder, ".")) return;
  Player there = player;
  there.client.command.folder =
      (resolved(folder / directory->second) / player.client.command.folder).string();
  if (find_program(there.client.command) &&
      EngineFiles({there}).paths().size() >= EngineFiles({player}).paths().size())
    player = there;
}

// The engines

// The limits that all of the first engines have alike.
Keys common_limits(const Tournament& tournament) {
  const auto first =
      std::span(tournament.players)
          .first(tournament.stages.empty() ? tournament.players.size() : tournament.stages.front().players);
  Keys common;
  for (const char* key : {"tc", "movetime", "nodes", "depth", "timemargin", "timeout", "startup"}) {
    const std::string* value = find_key(first.front().keys, key);
    const auto has_it = [&](const Player& player) {
      const std::string* own = find_key(player.keys, key);
      return own != nullptr && *own == *value;
    };
    if (value != nullptr && std::ranges::all_of(first, has_it)) common.emplace_back(key, *value);
  }
  return common;
}

// An engine that is named again is replaced, so that the folder can compare the two.
void enter_engines(const std::vector<Player>& given, Tournament& tournament) {
  std::vector<Player> entrants;
  std::set<std::string> names;
  for (const Player& player : given) {
    if (!names.insert(player.name).second) throw BadSettings("two engines are named " + quote(player.name));
    const auto known = std::ranges::find(tournament.players, player.name, &Player::name);
    if (known == tournament.players.end()) {
      entrants.push_back(player);
      continue;
    }
    const bool is_first_that_counts = tournament.sprt || tournament.gauntlet;
    if (is_first_that_counts && known == tournament.players.begin() && &player != &given.front())
      throw BadSettings(
          fmt::format("{} is the first engine of this tournament, so name it first", quote(player.name)));
    *known = player;
  }
  if (!entrants.empty() && (tournament.sprt || !tournament.ladder.empty())) {
    throw BadSettings(
        fmt::format("engine {} cannot join {}; give another --out", quote(entrants.front().name),
                    tournament.sprt ? "an SPRT, which compares exactly two" : "the rating of another"));
  }
  tournament.add_entrants(entrants);
}

// An author's first bot may be slow to start, and may pay no heed to its time.
Player player_to_rate(const std::vector<std::string>& words) {
  Player player = or_bad_settings(parse_players({words}, {"startup=60000"})).front();
  if (player.time.is_set() || player.protocol != Protocol::kUgi) return player;
  return or_bad_settings(parse_players({words}, {"startup=60000", "movetime=100", "timemargin=60000"}))
      .front();
}

void add_levels(Tournament& tournament) {
  const std::string program = own_program_path().or_throw();
  tournament.players.resize(1);
  for (std::size_t level = 1; level <= tournament.ladder.size(); ++level) {
    // A level stops at its own number of nodes, however long a busy machine takes over them.
    const Keys keys = {{"cmd", program},        {"name", fmt::format("level {}", level)},
                       {"option.Hash", "16"},   {"option.Level", std::to_string(level)},
                       {"nodes", "1000000000"}, {"timeout", "600000"},
                       {"startup", "600000"}};
    tournament.players.push_back(parse_player(keys).or_throw());
  }
}

// The book

// Nothing unless the stored games show each opening that the rounds need. The other openings are left empty.
std::optional<Book> book_in_games(const std::string& folder, const Tournament& begun, std::uint64_t rounds) {
  if (begun.book_size() > kMostOpenings) return std::nullopt;
  Book book(begun.book_size());
  const std::vector<std::size_t> order = shuffled(book.size(), begun.seed);
  const Schedule schedule(begun);
  std::set<std::uint64_t> found;
  const auto take_opening = [&](const StoredGame& stored, GamePlace) {
    const Fixture fixture = schedule.fixture(stored.slot - 1);
    const auto takes_positions = [&](std::size_t player) { return begun.players[player].takes_positions(); };
    if (!std::ranges::all_of(fixture.players.values, takes_positions)) return;
    found.insert(fixture.round % book.size());
    (book[order[fixture.round % book.size()]] = stored.game).keep_first(stored.opening_length);
  };
  merge_folders({folder}, {.on_game = take_opening});
  if (found.size() < std::min<std::uint64_t>(rounds, book.size())) return std::nullopt;
  return book;
}

Book book_of_folder(const std::string& folder, const Manifest& begun, std::uint64_t rounds) {
  const Tournament& tournament = begun.tournament;
  const std::string& known = begun.origin.book;
  std::vector<std::string> sources{std::string(kDefaultBook), std::string(kShortBook)};
  if (!known.empty()) sources = {is_built_in(known) ? known : (fs::path(folder) / known).string()};
  for (const std::string& source : sources) {
    Result<Book> book = load_book(
        source, {tournament.variant, begun.origin.book_length, begun.origin.book_encoding}, tournament.book);
    if (book && fingerprint(*book) == tournament.book) return std::move(*book);
  }
  if (std::optional<Book> book = book_in_games(folder, tournament, rounds)) return std::move(*book);
  throw std::runtime_error(
      fmt::format("cannot find the book of {} ({}); give --book, and any --book-length, as at first", folder,
                  tournament.book));
}

// Sets the manifest's fingerprint and origin. A new shard takes its siblings' edition of a built-in book.
Book choose_book(const MatchSettings& settings, const std::optional<Manifest>& begun, Manifest& manifest) {
  if (begun && settings.book.empty() && !settings.book_length)
    return book_of_folder(settings.folder, *begun, manifest.tournament.rounds);
  Origin& origin = manifest.origin;
  const std::string source = settings.book.empty() ? std::string(kDefaultBook) : settings.book;
  if (settings.book_length) origin.book_length = settings.book_length;
  origin.book_encoding = settings.book_encoding;
  origin.book = is_built_in(source) ? source : seen_from(settings.folder, source);
  const auto load = [&](const std::string& edition) {
    Result<Book> book =
        load_book(source, {manifest.tournament.variant, origin.book_length, origin.book_encoding}, edition);
    if (!book && is_built_in(source)) throw BadSettings("--book: " + book.error().message);
    return std::move(book).or_throw();
  };
  Book book = load(manifest.tournament.book);
  manifest.tournament.book = fingerprint(book);
  if (begun || !is_built_in(source)) return book;
  for (const SiblingShard& sibling : sibling_shards(settings.folder, manifest)) {
    const std::string& edition = sibling.manifest.tournament.book;
    if (edition == manifest.tournament.book) break;
    if (Book theirs = load(edition); fingerprint(theirs) == edition) {
      manifest.tournament.book = edition;
      return theirs;
    }
  }
  return book;
}

// Shards beside each other with books of different names are taken for different tournaments.
void expect_one_book(const std::string& folder, const Manifest& manifest) {
  const Origin& origin = manifest.origin;
  const std::string source = origin.book.empty() ? std::string(kDefaultBook) : origin.book;
  const auto is_edition = [&](const std::string& edition) {
    const Result<Book> book =
        built_in_book(source, {manifest.tournament.variant, origin.book_length}, edition);
    return book && fingerprint(*book) == edition;
  };
  for (const auto& [other, theirs] : sibling_shards(folder, manifest)) {
    if (theirs.tournament.book == manifest.tournament.book) continue;
    const bool has_same_name =
        is_built_in(source) ? is_edition(theirs.tournament.book) && is_edition(manifest.tournament.book)
                            : theirs.origin.book == source && theirs.origin.book_length == origin.book_length;
    if (!has_same_name) continue;
    throw std::runtime_error(fmt::format(
        "{} plays another version of the book ({}) than {} ({}), so the shards could not be merged; "
        "move one of them away, and begin it again",
        other.string(), theirs.tournament.book, folder, manifest.tournament.book));
  }
}

// `manifest` has its players, of whom `given` were named now.
MatchPlan complete_plan(const MatchSettings& settings, const std::optional<Manifest>& begun,
                        Manifest manifest, const std::vector<Player>& given) {
  if (std::error_code ignored; !begun && fs::exists(fs::path(settings.folder) / kTuningFileName, ignored))
    throw std::runtime_error(settings.folder + " holds a tuner's results; give another --out");
  Tournament& tournament = manifest.tournament;
  tournament.rounds = settings.rounds.value_or(tournament.rounds);
  tournament.gauntlet = tournament.gauntlet || settings.gauntlet;
  tournament.variant = settings.variant.value_or(tournament.variant);
  tournament.seed = settings.seed.value_or(tournament.seed);
  if (settings.sprt) tournament.sprt = settings.sprt;
  if (settings.adjudication) tournament.adjudication = settings.adjudication;
  manifest.shard = settings.shard.value_or(manifest.shard);
  if (!tournament.ladder.empty()) add_levels(tournament);
  if (begun && tournament.rounds < begun->tournament.rounds) {
    throw std::runtime_error(fmt::format("{} cannot lose rounds: rounds is {} there and {} here",
                                         settings.folder, begun->tournament.rounds, tournament.rounds));
  }
  or_bad_settings(validate(tournament));

  for (const Player& player : given) {
    if ((!settings.book.empty() || settings.book_length > 0U) && !player.takes_positions()) {
      throw BadSettings(
          fmt::format("{} cannot be used: engine {} speaks a protocol that cannot be given a position",
                      settings.book.empty() ? "--book-length" : "--book", quote(player.name)));
    }
    manifest.origin.directories[player.name] = seen_from(settings.folder, ".");
  }
  std::vector<std::string> warnings;
  for (Player& player : tournament.players) {
    return_to_directory(player, settings.folder, manifest.origin);
    if (std::optional<std::string> warning = check_program(player)) warnings.push_back(std::move(*warning));
  }
  EngineFiles files(tournament.players);
  manifest.digests = files.digests();
  Book book = choose_book(settings, begun, manifest);
  expect_one_book(settings.folder, manifest);
  const std::size_t entrants = begun ? tournament.players.size() - begun->tournament.players.size() : 0;
  return {std::move(manifest), std::move(book), std::move(files), entrants, std::move(warnings)};
}

std::optional<Forfeit> forfeit_at_start(const Player& player, Variant variant) {
  const std::unique_ptr<Client> client = make_client(player, {});
  try {
    client->begin_game(variant, Side::kWhite);
    return std::nullopt;
  } catch (const Forfeit& forfeit) {
    client->abandon();
    return forfeit;
  }
}

// Some engines refuse an option by exiting. The second try with the options rules out a crash by chance.
bool is_killed_by_options(const Player& player, Variant variant) {
  Player plain = player;
  plain.client.options.clear();
  return !player.client.options.empty() && !forfeit_at_start(plain, variant) &&
         forfeit_at_start(player, variant);
}

}  // namespace

MatchPlan plan_match(const MatchSettings& settings) {
  const std::optional<Manifest> begun = find_manifest(settings.folder);
  if (!begun && (settings.engines.empty() || !settings.rounds)) {
    throw BadSettings(fmt::format("{} holds no tournament yet, so {} is required", settings.folder,
                                  settings.engines.empty() ? "--engine" : "--rounds"));
  }
  if (settings.engines.empty() && !settings.each.empty())
    throw BadSettings("--each is for the engines that --engine gives with it");
  const Result<Keys> each = parse_keys(settings.each);
  if (!each) throw BadSettings("--each: " + each.error().message);

  Manifest manifest = begun.value_or(Manifest{.origin = {.each = *each}});
  Keys shared = each->empty() ? manifest.origin.each : *each;
  if (begun) shared = merge_keys(shared, common_limits(begun->tournament));
  const std::vector<Player> given = or_bad_settings(parse_players(settings.engines, words_of(shared)));
  if (begun) {
    enter_engines(given, manifest.tournament);
  } else {
    manifest.tournament.players = given;
  }
  return complete_plan(settings, begun, std::move(manifest), given);
}

MatchPlan plan_rating(const MatchSettings& settings) {
  const std::optional<Manifest> begun = find_manifest(settings.folder);
  if (settings.engines.size() > 1 || (settings.engines.empty() && !begun))
    throw BadSettings("give one --engine");
  if (begun && begun->tournament.ladder.empty())
    throw std::runtime_error(settings.folder + " holds a different tournament: it is a match, and no rating");
  // The levels' Elo is measured again for a release, but a rating that was begun keeps its scale.
  Manifest manifest = begun.value_or(
      Manifest{{.rounds = kRatingRounds, .gauntlet = true, .ladder = {kLevelElo.begin(), kLevelElo.end()}}});
  std::vector<Player> given;
  if (!settings.engines.empty())
    manifest.tournament.players = given = {player_to_rate(settings.engines.front())};
  return complete_plan(settings, begun, std::move(manifest), given);
}

std::optional<std::string> check_program(const Player& player) {
  if (const Result<std::string> found = find_program(player.client.command); !found)
    throw std::runtime_error(fmt::format("engine {}: {}", quote(player.name), found.error().message));
  const std::optional<std::string> warning = stand_in_warning(player.client.command);
  return warning ? std::optional(fmt::format("engine {}: {}", quote(player.name), *warning)) : std::nullopt;
}

std::optional<std::string> failure_to_start(const Player& player, Variant variant) try {
  const std::optional<Forfeit> failure = forfeit_at_start(player, variant);
  if (!failure) return std::nullopt;
  if (failure->kind() == Forfeit::Kind::kCrash && is_killed_by_options(player, variant))
    throw Refusal(fmt::format("starts only without its options; with them it {}", failure->what()));
  return failure->what();
} catch (const Refusal& refusal) {
  throw std::runtime_error(fmt::format("engine {} {}", quote(player.name), refusal.what()));
}

void try_engines(const MatchPlan& plan) {
  const Tournament& tournament = plan.manifest.tournament;
  const bool is_rating = !tournament.ladder.empty();
  // A ladder's levels are ours, and most of them never play.
  const std::size_t count = is_rating ? 1 : tournament.players.size();
  for (std::size_t index = 0; index < count; ++index) {
    const Player& player = tournament.players[index];
    const bool must_start = is_rating || index + plan.entrants >= count;
    const bool has_options = !player.client.options.empty() || tournament.variant != Variant::kStandard;
    if (player.protocol != Protocol::kUgi || !(must_start || has_options)) continue;
    const std::optional<std::string> failure = failure_to_start(player, tournament.variant);
    if (failure && must_start)
      throw std::runtime_error(fmt::format("engine {} {}", quote(player.name), *failure));
  }
}

}  // namespace ringside
