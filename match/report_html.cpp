#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "match/report.h"
#include "platform/text.h"
#include "report/plot.h"

namespace ringside {
namespace {

constexpr std::string_view kHead = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
:root { color-scheme: light dark; --ink: #1d2430; --paper: #fff; --faint: #d9dee6; --accent: #1f6fc4; --alert: #c2410c }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e3e7ee; --paper: #161a21; --faint: #343b47; --accent: #6cb0f5; --alert: #fb923c }
}
body { font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper) }
body { max-width: 64em; margin: 2em auto; padding: 0 1em }
h1, li { overflow-wrap: anywhere }
table { display: block; overflow-x: auto; border-collapse: collapse; margin: 1em 0; font-variant-numeric: tabular-nums }
th, td { padding: .25em .8em; border-bottom: 1px solid var(--faint); text-align: right }
th:nth-child(-n+2), td:nth-child(-n+2) { text-align: left }
li { color: var(--alert) }
.plots { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(24em, 100%), 1fr)); gap: 1.5em }
figure { margin: 0 }
figcaption { font-weight: 600 }
text { font-size: 12px; fill: var(--ink) }
polyline { fill: none; stroke: var(--accent); stroke-width: 2 }
.grid { stroke: var(--faint); stroke-width: 1 }
.bound { stroke: var(--alert); stroke-width: 1; stroke-dasharray: 5 4 }
.band { fill: var(--accent); opacity: .18 }
.solid { fill: var(--accent) }
</style>
)";

// The first estimates are wild, so the scale is set by this many times the last margin.
constexpr double kMarginsShown = 4;
constexpr double kHeadroom = 1.1;

std::string to_html(const Table& table, bool has_headings = true) {
  std::string html;
  for (const auto& row : table) {
    const std::string_view tag = has_headings && html.empty() ? "th" : "td";
    html += "<tr>";
    for (const std::string& cell : row) html += fmt::format("<{0}>{1}</{0}>", tag, escape_html(cell));
    html += "</tr>\n";
  }
  return table.empty() ? "" : "<table>\n" + html + "</table>\n";
}

std::string figure(const std::string& caption, const Plot& plot) {
  return fmt::format("<figure><figcaption>{}</figcaption>\n{}</figure>\n", escape_html(caption),
                     plot.svg(caption));
}

double games_in(const Pentanomial& pairs) { return 2 * static_cast<double>(pair_count(pairs)); }

std::string elo_figure(const std::vector<Pentanomial>& history) {
  const Interval last = estimate_elo(history.back()).elo;
  const double reach = kMarginsShown * std::min(last.margin(), 200.0);
  Plot plot({"games", 0, games_in(history.back())}, {"Elo", last.value - reach, last.value + reach});
  std::vector<PlotPoint> estimates;
  std::vector<PlotPoint> band;
  for (const Pentanomial& pairs : history) {
    const Interval elo = estimate_elo(pairs).elo;
    estimates.push_back({games_in(pairs), elo.value});
    band.insert(band.begin(), {games_in(pairs), elo.low});
    band.push_back({games_in(pairs), elo.high});
  }
  plot.area(band);
  plot.line(estimates, "trace");
  return figure("Elo as the games came in, with its 95% interval", plot);
}

std::string sprt_figure(const Sprt& sprt, const std::vector<Pentanomial>& history) {
  std::vector<PlotPoint> ratios{{0, 0}};
  double reach = std::max(sprt.upper_bound(), -sprt.lower_bound());
  for (const Pentanomial& pairs : history) {
    ratios.push_back({games_in(pairs), sprt.llr(pairs)});
    reach = std::max(reach, std::abs(ratios.back().y));
  }
  Plot plot({"games", 0, ratios.back().x}, {"log-likelihood ratio", -kHeadroom * reach, kHeadroom * reach});
  for (const double bound : {sprt.lower_bound(), sprt.upper_bound()})
    plot.line({{0, bound}, {ratios.back().x, bound}}, "bound");
  plot.line(ratios, "trace");
  return figure("The SPRT, which ends at a dashed line", plot);
}

std::string counts_figure(const std::string& caption, Axis across, const std::string& unit,
                          const std::map<std::size_t, std::uint64_t>& counts) {
  double most = 1;
  for (const auto& entry : counts) most = std::max(most, static_cast<double>(entry.second));
  Plot plot(std::move(across), {unit, 0, kHeadroom * most});
  for (const auto& [place, count] : counts) {
    plot.bar({static_cast<double>(place), static_cast<double>(count)}, fmt::format("{} {}", count, unit));
  }
  return figure(caption, plot);
}

std::map<std::size_t, std::uint64_t> numbered(std::span<const std::uint64_t> counts) {
  std::map<std::size_t, std::uint64_t> places;
  for (const std::uint64_t count : counts) places.emplace(places.size(), count);
  return places;
}

std::string ratings_figure(const Standings& standings) {
  const std::vector<Interval> ratings = standings.ratings();
  std::vector<std::size_t> order = ranking(standings);
  std::reverse(order.begin(), order.end());
  std::vector<std::string> names;
  double reach = 1;
  for (const std::size_t player : order) {
    names.push_back(standings.tournament().players[player].name);
    reach = std::max({reach, -ratings[player].low, ratings[player].high});
  }
  Plot plot({"Elo", -kHeadroom * reach, kHeadroom * reach}, Axis::of_labels("", names));
  for (std::size_t row = 0; row < order.size(); ++row) {
    const Interval& rating = ratings[order[row]];
    const auto height = static_cast<double>(row);
    plot.line({{rating.low, height}, {rating.high, height}}, "trace");
    plot.dot({rating.value, height}, fmt::format("{}: {:+.1f}", names[row], rating.value));
  }
  return figure("Ratings, with 95% intervals", plot);
}

std::string duel_figures(const Standings& standings) {
  const Tournament& tournament = standings.tournament();
  const Pentanomial& pairs = standings.encounters().front().pairs;
  std::vector<Pentanomial> history = standings.history();
  history.push_back(pairs);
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

Table settings_table(const Tournament& tournament) {
  Table table{{"Variant", std::string(to_string(tournament.variant))},
              {"Book", tournament.book},
              {"Seed", std::to_string(tournament.seed)}};
  for (const Player& player : tournament.players) {
    table.push_back({player.name, ""});
    for (const auto& [key, value] : player.keys) {
      if (key != "name") table.back().back() += fmt::format("{}={} ", key, value);
    }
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

std::string html_report(const Standings& standings) {
  std::string notes;
  for (const std::string& remark : remarks(standings)) notes += "<li>" + escape_html(remark) + "</li>\n";
  return fmt::format(
      "{0}<title>{1}</title>\n<h1>{1}</h1>\n{2}{3}{4}<ul>\n{5}</ul>\n<div "
      "class=\"plots\">\n{6}</div>\n<h2>Settings</h2>\n{7}</html>\n",
      kHead, escape_html(title_of(standings.tournament())), to_html(standings_table(standings)),
      to_html(summary_table(standings), false), to_html(crosstable(standings)), notes, figures(standings),
      to_html(settings_table(standings.tournament()), false));
}

}  // namespace ringside
