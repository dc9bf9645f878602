#include "match/report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace ringside {
namespace {

std::string to_string(const Tally& tally) {
  return fmt::format("{}-{}-{}", tally.wins, tally.draws, tally.losses);
}

std::string percent(double share) { return fmt::format("{:.1f}%", 100 * share); }

std::string describe_sprt(const Standings& standings) {
  const Sprt& sprt = *standings.tournament().sprt;
  const SprtVerdict verdict = standings.verdict();
  return fmt::format(
      "LLR {:.2f} ({:.2f}, {:.2f}) for {} Elo [{}, {}]: {}", standings.llr(), sprt.lower_bound(),
      sprt.upper_bound(), to_string(sprt.model), sprt.elo0, sprt.elo1,
      verdict == SprtVerdict::kNone ? "no verdict yet" : fmt::format("{} accepted", to_string(verdict)));
}

std::string describe_endings(const Standings& standings) {
  std::vector<std::string> parts;
  for (std::size_t kind = 0; kind < kMatchEndingNames.size(); ++kind) {
    const std::uint64_t count = standings.endings()[kind];
    if (count > 0) parts.push_back(fmt::format("{} {}", kMatchEndingNames[kind], count));
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

// "4 games are missing, in rounds 2, 3"
std::string list_games(std::string_view label, std::uint64_t count, const std::set<std::uint64_t>& rounds) {
  std::vector<std::string> listed;
  listed.reserve(rounds.size());
  for (const std::uint64_t round : rounds)
    listed.push_back(listed.size() < Standings::kMostListed ? std::to_string(round) : "...");
  return fmt::format("{} {} {}, in {} {}", count, count == 1 ? "game is" : "games are", label,
                     listed.size() == 1 ? "round" : "rounds", fmt::join(listed, ", "));
}

std::string describe_repeats(const Standings& standings) {
  const std::uint64_t lost = standings.pairs_left_out();
  return fmt::format("{} {}; every game counts, but the evidence weighs {} {} less",
                     standings.exact_repeats(),
                     standings.exact_repeats() == 1 ? "game is an exact repeat of another"
                                                    : "games are exact repeats of others",
                     lost, lost == 1 ? "pair" : "pairs");
}

std::string describe_level(const LadderRating& rating) {
  const char* side = rating.beyond == Beyond::kBelow   ? "below "
                     : rating.beyond == Beyond::kAbove ? "above "
                                                       : "";
  return fmt::format("{}{}", side, rating.nearest + 1);
}

std::string describe_ladder_elo(const Interval& elo, const std::vector<int>& ladder) {
  // An end of the interval that nears the end of the scale is set by the scale, and not by the games.
  constexpr int kMeasuredReach = kLadderReach * 5 / 6;
  if (elo.low < ladder.front() - kMeasuredReach) return fmt::format("at most {:.0f}", elo.high);
  if (elo.high > ladder.back() + kMeasuredReach) return fmt::format("at least {:.0f}", elo.low);
  return fmt::format("{:.0f}, between {:.0f} and {:.0f}", elo.value, elo.low, elo.high);
}

}  // namespace

std::vector<std::size_t> ranking(const Standings& standings) {
  const std::vector<Interval> ratings = standings.ratings();
  std::vector<std::size_t> order;
  for (std::size_t player = 0; player < ratings.size(); ++player) {
    if (standings.takes_part(player)) order.push_back(player);
  }
  const auto merit = [&](std::size_t player) {
    return std::pair(standings.players()[player].tally.games() > 0, ratings[player].value);
  };
  std::stable_sort(order.begin(), order.end(),
                   [&](std::size_t one, std::size_t other) { return merit(one) > merit(other); });
  return order;
}

TextTable standings_table(const Standings& standings) {
  // For two players the summary has their difference, and half of it here would only confuse.
  const bool shows_ratings = standings.players().size() > 2;
  const bool is_ladder = !standings.tournament().ladder.empty();
  const std::vector<Interval> ratings = standings.ratings();
  TextTable::Row headings{"#", "Engine", "Games", "Wins", "Draws", "Losses", "Score", "Forfeits"};
  if (shows_ratings) headings.emplace_back("Rating");
  TextTable table(std::move(headings), "llrRRRrRr");
  for (const std::size_t player : ranking(standings)) {
    const PlayerTotals& totals = standings.players()[player];
    const Tally& tally = totals.tally;
    const auto if_played = [&](const std::string& figure) { return tally.games() > 0 ? figure : "-"; };
    TextTable::Row row{std::to_string(table.size() + 1), standings.tournament().players[player].name};
    for (const std::uint64_t count : {tally.games(), tally.wins, tally.draws, tally.losses})
      row.push_back(std::to_string(count));
    row.push_back(if_played(percent(tally.score())));
    row.push_back(std::to_string(totals.forfeits));
    const Interval& rating = ratings[player];
    if (shows_ratings)
      row.push_back(if_played(is_ladder ? fmt::format("{:.0f}", rating.value) : to_string(rating)));
    table.add(std::move(row));
  }
  return table;
}

TextTable crosstable(const Standings& standings) {
  if (standings.players().size() == 2 || !standings.tournament().ladder.empty()) return {{}, "l"};
  const std::vector<std::size_t> order = ranking(standings);
  TextTable::Row headings{"#", "Wins-draws-losses"};
  for (std::size_t place = 1; place <= order.size(); ++place) headings.push_back(std::to_string(place));
  TextTable table(std::move(headings), "llr");
  for (const std::size_t player : order) {
    TextTable::Row row{std::to_string(table.size() + 1), standings.tournament().players[player].name};
    for (const std::size_t other : order) {
      const Tally& tally = standings.between(player, other);
      row.push_back(tally.games() == 0 ? "." : to_string(tally));
    }
    table.add(std::move(row));
  }
  return table;
}

TextTable summary_table(const Standings& standings) {
  const std::vector<Player>& players = standings.tournament().players;
  const Encounter& duel = standings.encounters().front();
  TextTable table({}, "l");
  if (const std::optional<LadderRating> rating = standings.ladder_rating()) {
    const std::vector<int>& ladder = standings.tournament().ladder;
    table.add({"Level", describe_level(*rating)});
    table.add({"Elo", fmt::format("{} (95%), where level 1 has {} and level {} has {}",
                                  describe_ladder_elo(rating->elo, ladder), ladder.front(), ladder.size(),
                                  ladder.back())});
  } else if (players.size() == 2 && pair_count(duel.pairs) > 0) {
    const EloEstimate estimate = estimate_elo(duel.pairs, duel.weight);
    table.add({"Elo", fmt::format("{} (95%), {} against {}", to_string(estimate.elo), players[0].name,
                                  players[1].name)});
    table.add({"Normalised Elo", to_string(estimate.normalised_elo)});
    table.add({"Superiority", percent(estimate.superiority) + " likely"});
    table.add({"Pairs", fmt::format("{} with 0, 0.5, 1, 1.5 and 2 points", fmt::join(duel.pairs, ", "))});
  }
  if (standings.tournament().sprt) table.add({"SPRT", describe_sprt(standings)});
  table.add({"Games", fmt::format("{} of {}", standings.games(), standings.schedule().game_count())});
  if (standings.games() == 0) return table;
  table.add({"White", fmt::format("{}, scoring {}", to_string(standings.white()),
                                  percent(standings.white().score()))});
  table.add({"Endings", describe_endings(standings)});
  return table;
}

std::vector<std::string> remarks(const Standings& standings, Shard shard) {
  std::vector<std::string> lines = standings.first_forfeits();
  std::uint64_t forfeits = 0;
  for (const PlayerTotals& player : standings.players()) forfeits += player.forfeits;
  if (forfeits > lines.size()) lines.push_back(fmt::format("and {} more forfeits", forfeits - lines.size()));
  lines.insert(lines.end(), standings.changes().begin(), standings.changes().end());
  if (standings.exact_repeats() > 0) lines.push_back(describe_repeats(standings));
  if (shard.is_whole() && standings.missing() > 0)
    lines.push_back(list_games("missing", standings.missing(), standings.first_rounds_missing()));
  if (standings.duplicates() > 0)
    lines.push_back(list_games("stored twice, and counted once", standings.duplicates(),
                               standings.first_rounds_duplicated()));
  return lines;
}

std::string brief_report(const Standings& standings) {
  const Tournament& tournament = standings.tournament();
  if (!tournament.ladder.empty()) {
    const std::optional<LadderRating> rating = standings.ladder_rating();
    return "level " + (rating ? describe_level(*rating) : "unknown");
  }
  const auto has_pairs = [](const Encounter& encounter) { return pair_count(encounter.pairs) > 0; };
  if (std::ranges::none_of(standings.encounters(), has_pairs)) return "no whole pair yet";
  if (tournament.players.size() > 2) return tournament.players[ranking(standings).front()].name + " leads";
  const Encounter& duel = standings.encounters().front();
  return fmt::format("{}, Elo {}{}", to_string(standings.between(0, 1)),
                     to_string(estimate_elo(duel.pairs, duel.weight).elo),
                     tournament.sprt ? fmt::format(", LLR {:.2f}", standings.llr()) : "");
}

std::string live_report(const Standings& standings) {
  return standings_table(standings).text() + '\n' + summary_table(standings).text();
}

std::string text_report(const Standings& standings, Shard shard) {
  const std::vector<std::string> notes = remarks(standings, shard);
  std::string text = live_report(standings);
  if (const TextTable meetings = crosstable(standings); meetings.size() > 0) text += '\n' + meetings.text();
  if (!notes.empty()) text += fmt::format("\n{}\n", fmt::join(notes, "\n"));
  return text;
}

}  // namespace ringside
