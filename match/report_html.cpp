#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "match/report.h"
#include "report/html.h"
#include "report/plot.h"

namespace ringside {
namespace {

// The first estimates are wild, so the scale is set by this many times the last margin.
constexpr double kMarginsShown = 4;
constexpr double kHeadroom = 1.1;
constexpr double kEloRoom = 10;

double games_in(const Encounter& duel) { return 2 * static_cast<double>(pair_count(duel.pairs)); }

std::string elo_figure(const std::vector<Encounter>& history) {
  const Interval last = estimate_elo(history.back().pairs, history.back().weight).elo;
  const double reach = kMarginsShown * std::min(last.margin(), 200.0);
  Plot plot({"games", 0, games_in(history.back())}, {"Elo", last.value - reach, last.value + reach});
  std::vector<PlotPoint> estimates;
  std::vector<PlotPoint> band;
  for (const Encounter& then : history) {
    const Interval elo = estimate_elo(then.pairs, then.weight).elo;
    estimates.push_back({games_in(then), elo.value});
    band.insert(band.begin(), {games_in(then), elo.low});
    band.push_back({games_in(then), elo.high});
  }
  plot.area(band);
  plot.line(estimates);
  return plot.figure("Elo as the games came in, with its 95% interval");
}

std::string sprt_figure(const Sprt& sprt, const std::vector<Encounter>& history) {
  std::vector<PlotPoint> ratios{{0, 0}};
  double reach = std::max(sprt.upper_bound(), -sprt.lower_bound());
  for (const Encounter& then : history) {
    ratios.push_back({games_in(then), sprt.llr(then.pairs, then.weight)});
    reach = std::max(reach, std::abs(ratios.back().y));
  }
  Plot plot({"games", 0, ratios.back().x}, {"log-likelihood ratio", -kHeadroom * reach, kHeadroom * reach});
  for (const double bound : {sprt.lower_bound(), sprt.upper_bound()})
    plot.line({{0, bound}, {ratios.back().x, bound}}, "bound");
  plot.line(ratios);
  return plot.figure("The SPRT, which ends at a dashed line");
}

std::string counts_figure(const std::string& caption, Axis across, const std::string& unit,
                          const std::map<std::size_t, std::uint64_t>& counts) {
  double most = 1;
  for (const auto& entry : counts) most = std::max(most, static_cast<double>(entry.second));
  Plot plot(std::move(across), {unit, 0, kHeadroom * most});
  for (const auto& [place, count] : counts) {
    plot.bar({static_cast<double>(place), static_cast<double>(count)}, {fmt::format("{} {}", count, unit)});
  }
  return plot.figure(caption);
}

std::map<std::size_t, std::uint64_t> numbered(std::span<const std::uint64_t> counts) {
  std::map<std::size_t, std::uint64_t> places;
  for (const std::uint64_t count : counts) places.emplace(places.size(), count);
  return places;
}

std::string ratings_figure(const Standings& standings) {
  const std::vector<Interval> ratings = standings.ratings();
  std::vector<std::pair<std::string, Interval>> rows;
  for (const std::size_t player : ranking(standings)) {
    if (standings.players()[player].tally.games() > 0)
      rows.emplace_back(standings.tournament().players[player].name, ratings[player]);
  }
  return intervals_figure(rows);
}

std::string duel_figures(const Standings& standings) {
  const Tournament& tournament = standings.tournament();
  const Pentanomial& pairs = standings.encounters().front().pairs;
  if (pair_count(pairs) == 0) return "";
  std::vector<Encounter> history = standings.history();
  history.push_back(standings.encounters().front());
  return elo_figure(history) + (tournament.sprt ? sprt_figure(*tournament.sprt, history) : "") +
         counts_figure(
             "Pairs of games",
             Axis::of_labels("points for " + tournament.players[0].name, {"0", "0.5", "1", "1.5", "2"}),
             "pairs", numbered(pairs));
}

std::string figures(const Standings& standings) {
  if (standings.games() == 0) return "";
  const auto& lengths = standings.lengths();
  const Axis actions{"actions", static_cast<double>(lengths.begin()->first) - 1,
                     static_cast<double>(lengths.rbegin()->first) + 1};
  return (standings.players().size() == 2 ? duel_figures(standings) : ratings_figure(standings)) +
         counts_figure("Endings", Axis::of_labels("", {kMatchEndingNames.begin(), kMatchEndingNames.end()}),
                       "games", numbered(standings.endings())) +
         counts_figure("Lengths of games", actions, "games", lengths);
}

TextTable settings_table(const Tournament& tournament) {
  TextTable table({}, "l");
  table.add({"Variant", std::string(to_string(tournament.variant))});
  table.add({"Book", tournament.book});
  table.add({"Seed", std::to_string(tournament.seed)});
  for (const Player& player : tournament.players) {
    std::string keys;
    for (const auto& [key, value] : player.keys) {
      if (key != "name") keys += fmt::format("{}={} ", key, value);
    }
    table.add({player.name, keys});
  }
  return table;
}

std::string title_of(const Tournament& tournament) {
  const std::vector<Player>& players = tournament.players;
  if (players.size() == 2) return players[0].name + " against " + players[1].name;
  if (!tournament.ladder.empty()) return "The level of " + players[0].name;
  return tournament.gauntlet ? "The gauntlet of " + players[0].name
                             : fmt::format("A round robin of {} engines", players.size());
}

}  // namespace

std::string intervals_figure(const std::vector<std::pair<std::string, Interval>>& ratings) {
  std::vector<std::string> names;
  Axis elo{"Elo", ratings.front().second.low, ratings.front().second.high};
  for (const auto& [name, rating] : ratings) {
    names.insert(names.begin(), name);
    elo.low = std::min(elo.low, rating.low - kEloRoom);
    elo.high = std::max(elo.high, rating.high + kEloRoom);
  }
  Plot plot(elo, Axis::of_labels("", names));
  auto height = static_cast<double>(ratings.size());
  for (const auto& [name, rating] : ratings) {
    --height;
    plot.line({{rating.low, height}, {rating.high, height}});
    plot.dot({rating.value, height}, {fmt::format("{}: {:.0f}", name, rating.value)});
  }
  return plot.figure("Ratings, with 95% intervals");
}

std::string html_report(const Standings& standings, const std::string& title, std::string_view games_html) {
  const std::string meetings = crosstable(standings).html();
  return html_document(
      title.empty() ? title_of(standings.tournament()) : title,
      fmt::format("<p class=\"soft\">A tournament of YINSH, refereed by Ringside.{}</p>\n{}{}{}{}{}{}"
                  "<h2>Statistics</h2>\n<div class=\"cards plots\">\n{}</div>\n<h2>Settings</h2>\n{}",
                  games_html.empty() ? "" : R"( <a href="#watch">Go to the games</a>)",
                  standings_table(standings).html(), summary_table(standings).html(),
                  remarks_html(remarks(standings)), meetings.empty() ? "" : "<h2>Crosstable</h2>\n", meetings,
                  games_html, figures(standings), settings_table(standings.tournament()).html()));
}

}  // namespace ringside
