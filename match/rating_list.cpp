#include "match/rating_list.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <span>
#include <utility>

#include "engine/level.h"
#include "engine/support/binary_file.h"
#include "match/folder.h"
#include "match/statistics/ladder.h"
#include "platform/own_process.h"
#include "platform/text.h"
#include "records/filter.h"

namespace ringside {
namespace {

// Below this many actions, two games may be alike by chance: a walkover, or a crash at the start.
constexpr std::size_t kFewestTellingActions = 16;
// A slow machine's speed, by which a level is known to have had time for all of its nodes.
constexpr std::uint64_t kLeastNodesInMillisecond = 200;
constexpr int kActionsOnClock = 40;
// As the board names its built-in opponent.
constexpr std::string_view kLevelNameInRecords = "Ringside level ";

std::uint64_t digest_of_words(std::initializer_list<std::uint64_t> words) {
  return checksum(bytes_of_all(std::span(words.begin(), words.size())));
}

std::optional<int> rated_level(std::string_view text) {
  const Result<std::int64_t> level = parse_integer(text, "", 1, kLevelElo.size());
  return level ? std::optional(static_cast<int>(*level)) : std::nullopt;
}

using FileDigests = std::map<std::string, std::string>;

bool is_ringside(const CommandLine& command, const FileDigests& digests) {
  if (!command.arguments.empty()) return false;
  if (to_lower(std::filesystem::path(command.program).filename().string()).starts_with("ringside"))
    return true;
  static const std::string kOwnDigest = [] {
    const Result<std::string> path = own_program_path();
    return fmt::format("{:016x}", path ? digest_of_file(*path).value_or(0) : 0);
  }();
  return digests.contains(command.program) && digests.at(command.program) == kOwnDigest;
}

// Only if nothing keeps it from playing at that level's strength.
std::optional<int> level_played_by(const Player& player, const FileDigests& digests) {
  std::optional<int> level;
  for (const auto& [name, value] : player.client.options) {
    const std::string option = to_lower(name);
    if (option == "level") {
      level = rated_level(value);
    } else if (option != "hash" && option != "seed" && option != "moveoverhead") {
      return std::nullopt;
    }
  }
  if (!level || !is_ringside(player.client.command, digests)) return std::nullopt;
  Limits needed;
  limit_to_level(needed, *level);
  const TimeControl& time = player.time;
  const Milliseconds each =
      time.clock ? *time.clock / kActionsOnClock + time.increment : time.move_time.value_or(Milliseconds{});
  const std::uint64_t nodes =
      time.nodes.value_or(kLeastNodesInMillisecond * static_cast<std::uint64_t>(each.count()));
  return nodes >= *needed.nodes ? level : std::nullopt;
}

// A file counts by its content, wherever it lay.
std::string program_of(const Player& player, const FileDigests& digests) {
  const auto content = [&](const std::string& word) {
    return digests.contains(word) ? digests.at(word) : word;
  };
  const TimeControl& time = player.time;
  std::string text = fmt::format("{} {} {} {} {} {}", content(player.client.command.program),
                                 time.clock.value_or(Milliseconds{}).count(), time.increment.count(),
                                 time.move_time.value_or(Milliseconds{}).count(), time.nodes.value_or(0),
                                 time.depth.value_or(-1));
  for (const std::string& argument : player.client.command.arguments) {
    const std::size_t value = argument.find('=') + 1;
    text += fmt::format("\n{}{}", argument.substr(0, value), content(argument.substr(value)));
  }
  std::map<std::string, std::string> options;
  for (const auto& [name, value] : player.client.options) options[to_lower(name)] = content(value);
  options.erase("seed");
  return fmt::format("{}\n{}", text, options);
}

// Which players are linked by games.
class LinkedSets {
 public:
  explicit LinkedSets(std::size_t count) : parents_(count) {
    std::iota(parents_.begin(), parents_.end(), std::size_t{0});
  }

  std::size_t root_of(std::size_t member) {
    while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
    return member;
  }
  void link(std::size_t one, std::size_t other) {
    const std::size_t root = root_of(one);
    parents_[root] = root_of(other);
  }

 private:
  std::vector<std::size_t> parents_;
};

// A group before its fit. Its players are numbered from zero.
struct UnratedGroup {
  RatingGroup group;
  std::vector<std::optional<double>> given;   // by the user
  std::vector<std::optional<double>> levels;  // the Elo of those that are Ringside's levels
  std::vector<Encounter> encounters;
};

RatingGroup fit_group(UnratedGroup unrated) {
  RatingGroup& group = unrated.group;
  if (group.players.size() > RatingPool::kLargestGroup) {
    throw std::runtime_error(fmt::format("{} players are linked by games, and a list may have at most {}",
                                         group.players.size(), RatingPool::kLargestGroup));
  }
  if (std::ranges::max(unrated.levels)) group.scale = RatingScale::kLevels;
  if (std::ranges::max(unrated.given)) group.scale = RatingScale::kAnchors;
  const auto& anchors = group.scale == RatingScale::kAnchors ? unrated.given : unrated.levels;
  const RatingFit fit(anchors, unrated.encounters);
  group.white_advantage = fit.white_advantage();

  std::vector<RatedPlayer> players = std::exchange(group.players, {});
  for (std::size_t player = 0; player < players.size(); ++player) {
    players[player].is_anchor = anchors[player].has_value();
    Interval& elo = players[player].elo = fit.rating(player);
    if (group.scale != RatingScale::kLevels) continue;
    const double margin = kDeviationsIn95 * ladder_error(elo.value);
    elo = {elo.value, elo.value - std::hypot(elo.value - elo.low, margin),
           elo.value + std::hypot(elo.high - elo.value, margin)};
  }
  std::vector<std::size_t> order(players.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  std::ranges::stable_sort(order, std::greater(),
                           [&](std::size_t player) { return players[player].elo.value; });
  for (std::size_t place = 0; place < order.size(); ++place) {
    group.players.push_back(std::move(players[order[place]]));
    if (place + 1 < order.size())
      group.players.back().superiority = fit.superiority(order[place], order[place + 1]);
  }
  return std::move(group);
}

}  // namespace

void RatingPool::begin_source(const std::string& path) {
  Source& source = sources_.emplace_back(Source{path});
  const std::filesystem::path place(path);
  const std::optional<Manifest> manifest =
      find_manifest(place.filename() == kGamesFileName ? place.parent_path() / "." : place);
  if (!manifest) return;
  const Tournament& tournament = manifest->tournament;
  for (std::size_t index = 0; index < tournament.players.size(); ++index) {
    const Player& player = tournament.players[index];
    const FileDigests digests =
        manifest->digests.contains(player.name) ? manifest->digests.at(player.name) : FileDigests();
    std::optional<int> level = level_played_by(player, digests);
    if (!tournament.ladder.empty() && index > 0) level = rated_level(std::to_string(index));
    // A level keeps its strength from one release to the next.
    source.engines[player.name] = {
        .program = level ? fmt::format("level {}", *level) : program_of(player, digests), .level = level};
  }
}

RatingPool::Id RatingPool::identify(const std::string& name, Variant variant) {
  const Source& source = sources_.back();
  const auto engine = source.engines.find(name);
  const bool is_engine = engine != source.engines.end();
  const auto [known, is_new] = ids_.try_emplace(fmt::format("{} {} {}{}", to_string(variant), name.size(),
                                                            name, is_engine ? engine->second.program : ""),
                                                static_cast<Id>(identities_.size()));
  if (!is_new) return known->second;
  Identity identity = is_engine ? engine->second : Identity();
  if (!is_engine && name.starts_with(kLevelNameInRecords))
    identity.level = rated_level(name.substr(kLevelNameInRecords.size()));
  if (variant != Variant::kStandard) identity.level.reset();
  identities_.push_back({name, variant, identity.program, identity.level, source.path});
  return known->second;
}

void RatingPool::add(const FoundGame& found) {
  if (sources_.empty() || found.source != sources_.back().path || found.number <= last_number_)
    begin_source(found.source);
  last_number_ = found.number;
  const Record& record = found.record;
  const Game& game = record.game;
  if (record.outcome() == Outcome::kNone || record.names[Side::kWhite].empty() ||
      record.names[Side::kBlack].empty()) {
    ++left_out_[record.outcome() == Outcome::kNone ? "no result" : "a player with no name"];
    return;
  }
  const Variant variant = game.start().rules().variant;
  Entry entry{.outcome = record.outcome(), .is_short = game.actions().size() < kFewestTellingActions};
  for (const Side side : kSides) entry.players[side] = identify(record.names[side], variant);
  entry.content = digest_of_words(
      {checksum(name_key(record.names[Side::kWhite])), checksum(name_key(record.names[Side::kBlack])),
       game.start().key(), checksum(bytes_of_all(std::span(game.actions()))),
       static_cast<std::uint64_t>(variant), static_cast<std::uint64_t>(entry.outcome)});
  // People's copies of a game differ in how they give its day and round, so for a whole game only a time of
  // day is trusted.
  const std::string when = record.date + record.time + record.tag("Round");
  if (entry.is_short ? !when.empty() : !record.time.empty())
    entry.occasion = digest_of_words({entry.content, checksum(when)});
  if (record.slot > 0 && !sources_.back().engines.empty())
    entry.slot = digest_of_words({record.slot, entry.players[Side::kWhite], entry.players[Side::kBlack]});
  sources_.back().games.push_back(entry);
}

// Whether two games are alike depends on how they ended, so to drop each game that is like another would bias
// the list. Only a source that is a copy of another loses games.
std::vector<RatingPool::Entry> RatingPool::distinct_games() const {
  using Contents = std::unordered_map<std::uint64_t, std::uint64_t>;
  std::vector<Entry> games;
  std::unordered_map<std::uint64_t, std::uint32_t> counted;  // by content, and by occasion
  const auto count = [&](const Entry& game) {
    games.push_back(game);
    ++counted[game.content];
    if (game.occasion != 0) ++counted[game.occasion];
  };

  // Two tournaments are one if they agree in every slot that both have played.
  std::vector<Contents> slots(sources_.size());
  std::unordered_map<std::uint64_t, std::size_t> first_holders;  // by slot and content
  for (std::size_t source = 0; source < sources_.size(); ++source) {
    const std::vector<Entry>& own = sources_[source].games;
    std::set<std::size_t> copies;
    for (const Entry& game : own) {
      if (game.slot != 0)
        copies.insert(
            first_holders.try_emplace(digest_of_words({game.slot, game.in_slot()}), source).first->second);
    }
    std::erase_if(copies, [&](std::size_t other) {
      return std::ranges::any_of(own, [&](const Entry& game) {
        const auto theirs = slots[other].find(game.slot);
        return theirs != slots[other].end() && theirs->second != game.in_slot();
      });
    });
    copies.insert(source);
    for (const Entry& game : own) {
      if (game.slot == 0) continue;
      if (std::ranges::none_of(copies, [&](std::size_t other) { return slots[other].contains(game.slot); }))
        count(game);
      slots[source].emplace(game.slot, game.in_slot());
    }
  }

  // A record has no slot. A game counts as often as the one source that has it most often: first on each
  // occasion, and then in all, since one with no occasion may be a copy of any that is like it.
  for (const auto key : {&Entry::occasion, &Entry::content}) {
    for (const Source& source : sources_) {
      std::unordered_map<std::uint64_t, std::uint32_t> seen;
      for (const Entry& game : source.games) {
        if (game.slot == 0 && game.*key != 0 && ++seen[game.*key] > counted[game.*key]) count(game);
      }
    }
  }
  return games;
}

std::vector<RatingPool::Identity> RatingPool::resolve_players(std::vector<Entry>& games,
                                                              std::vector<std::string>& remarks) const {
  std::set<Id> active;
  std::set<Variant> variants;
  for (const Entry& game : games) active.insert({game.players[Side::kWhite], game.players[Side::kBlack]});
  std::map<std::pair<std::string, Variant>, std::vector<Id>> namesakes;
  for (const Id id : active) {
    const Identity& identity = identities_[id];
    // The board's opponent is the one that `rate` calls by a shorter name.
    const bool is_boards_level = identity.level && identity.program.empty();
    const std::string name = is_boards_level ? fmt::format("level {}", *identity.level) : identity.name;
    namesakes[{name_key(name), identity.variant}].push_back(id);
    variants.insert(identity.variant);
  }
  std::set<std::string> merged;
  for (const std::string& name : options_.merged) {
    if (std::ranges::none_of(variants, [&](Variant variant) {
          return namesakes.contains({name_key(name), variant});
        }))
      throw std::runtime_error(fmt::format("no player is called {}, so none can be merged", quote(name)));
    merged.insert(name_key(name));
  }

  std::vector<Identity> players;
  std::vector<Id> player_of(identities_.size());
  for (auto& [key, ids] : namesakes) {
    // Records join the one program of their name. If there are several, they are a player of their own.
    const auto is_program = [&](Id id) { return !identities_[id].program.empty(); };
    const auto programs =
        static_cast<std::size_t>(std::stable_partition(ids.begin(), ids.end(), is_program) - ids.begin());
    const bool is_one = programs < 2 || merged.contains(key.first);
    const std::size_t first = players.size();
    for (std::size_t place = 0; place < ids.size(); ++place) {
      const Identity& identity = identities_[ids[place]];
      if (place == 0 || (!is_one && place <= programs)) players.push_back(identity);
      if (place < programs && identity.level != players.back().level) players.back().level.reset();
      player_of[ids[place]] = static_cast<Id>(players.size() - 1);
    }
    const std::span<Identity> versions = std::span(players).subspan(first);
    std::map<std::string, int> uses;
    for (const Identity& version : versions) ++uses[version.name];
    for (Identity& version : versions) {
      if (uses[version.name] > 1)
        version.name += fmt::format(" ({})", version.program.empty() ? "records" : version.source);
      if (variants.size() > 1 && version.variant != Variant::kStandard)
        version.name += fmt::format(" ({})", to_string(version.variant));
    }
    for (const auto& [name, count] : uses) {
      if (count > 1)
        remarks.push_back(
            fmt::format("{} is listed {} times, since its files, options or limit differ between sources; "
                        "--merge joins them",
                        name, count));
    }
  }
  for (Entry& game : games) {
    for (const Side side : kSides) game.players[side] = player_of[game.players[side]];
  }
  return players;
}

std::map<RatingPool::Id, double> RatingPool::given_anchors(const std::vector<Identity>& players) const {
  std::map<Id, double> anchors;
  for (const auto& [name, elo] : options_.anchors) {
    auto found = std::ranges::find(players, name, &Identity::name);
    if (found == players.end())
      found = std::ranges::find(players, name_key(name),
                                [](const Identity& player) { return name_key(player.name); });
    if (found == players.end())
      throw std::runtime_error(
          fmt::format("no player is called {}; an anchor's name must be as the list has it", quote(name)));
    if (!anchors.emplace(static_cast<Id>(found - players.begin()), elo).second)
      throw std::runtime_error(quote(name) + " is anchored twice");
  }
  return anchors;
}

RatingList RatingPool::rate() const {
  RatingList list;
  std::vector<Entry> games = distinct_games();
  for (const Source& source : sources_) list.duplicates += source.games.size();
  list.duplicates -= games.size();
  const std::vector<Identity> players = resolve_players(games, list.remarks);

  auto left_out = left_out_;
  const auto is_self_play = [](const Entry& game) {
    return game.players[Side::kWhite] == game.players[Side::kBlack];
  };
  if (const std::size_t count = std::erase_if(games, is_self_play); count > 0)
    left_out["one player on both sides"] = count;
  for (const auto& [reason, count] : left_out)
    list.remarks.push_back(fmt::format(
        "{} left out, with {}", count == 1 ? "1 game is" : fmt::format("{} games are", count), reason));
  if (games.empty())
    throw std::runtime_error(fmt::format("there is no game to rate{}{}", list.remarks.empty() ? "" : ": ",
                                         fmt::join(list.remarks, "; ")));
  if (list.duplicates > 0) {
    list.remarks.push_back(list.duplicates == 1
                               ? "1 copy of a game is not counted"
                               : fmt::format("{} copies of games are not counted", list.duplicates));
  }
  list.games = games.size();

  LinkedSets sets(players.size());
  for (const Entry& game : games) sets.link(game.players[Side::kWhite], game.players[Side::kBlack]);
  const std::map<Id, double> anchors = given_anchors(players);
  std::map<std::size_t, UnratedGroup> groups;
  std::vector<std::size_t> places(players.size());
  for (Id id = 0; id < players.size(); ++id) {
    UnratedGroup& unrated = groups[sets.root_of(id)];
    places[id] = unrated.group.players.size();
    unrated.group.players.push_back({players[id].name});
    unrated.given.push_back(anchors.contains(id) ? std::optional(anchors.at(id)) : std::nullopt);
    unrated.levels.push_back(players[id].level ? std::optional<double>(kLevelElo[*players[id].level - 1])
                                               : std::nullopt);
  }

  // Each run of games with one White and one Black is an encounter. Games that repeat in it lower its weight
  // to their number over the sum of the squares of the copies.
  const auto pairing = [](const Entry& game) {
    return std::pair(game.players[Side::kWhite], game.players[Side::kBlack]);
  };
  std::ranges::sort(games, {}, [&](const Entry& game) { return std::pair(pairing(game), game.content); });
  for (auto game = games.begin(); game != games.end();) {
    const auto [white, black] = pairing(*game);
    UnratedGroup& unrated = groups[sets.root_of(white)];
    Encounter encounter{.first = places[white], .second = places[black], .is_unpaired = true};
    double squares = 0;
    for (double copies = 0; game != games.end() && pairing(*game) == std::pair(white, black); ++game) {
      copies = copies > 0 && !game->is_short && game->content == game[-1].content ? copies + 1 : 1;
      squares += 2 * copies - 1;
      ++encounter.pairs[game->outcome == Outcome::kDraw ? 2 : game->outcome == Outcome::kWhiteWins ? 4 : 0];
      ++unrated.group.games;
      for (const Side side : kSides)
        unrated.group.players[places[game->players[side]]].tally.add(game->outcome, side);
    }
    encounter.weight = static_cast<double>(pair_count(encounter.pairs)) / squares;
    unrated.encounters.push_back(encounter);
  }

  for (auto& [root, unrated] : groups) {
    if (unrated.group.games > 0) list.groups.push_back(fit_group(std::move(unrated)));
  }
  std::ranges::stable_sort(list.groups, std::greater(), [](const RatingGroup& group) {
    return std::pair(group.players.size(), group.games);
  });
  return list;
}

}  // namespace ringside
