#include <fmt/format.h>

#include <algorithm>

#include "platform/text.h"
#include "report/board_svg.h"
#include "report/plot.h"
#include "review/habits_report.h"
#include "review/html.h"
#include "review/wording.h"

namespace ringside {
namespace {

// Among many players, only those with the most games get plots.
constexpr std::size_t kMostPlottedPlayers = 6;
constexpr std::size_t kMostLargeDots = 80;

std::string bar_part(std::string_view style, double percent) {
  return fmt::format(R"(<span class="{}" style="width:{:.1f}%"></span>)", style, percent);
}

std::string results_card(const Habits::Player& player) {
  std::string bar;
  std::string counts;
  for (std::size_t result = 0; result < player.results.size(); ++result) {
    const std::string_view name = kPlayerResultNames[result];
    bar += bar_part(name, 100.0 * player.results[result] / static_cast<double>(player.appearances.size()));
    counts += fmt::format(R"(<span class="mark {0}">{0} <b>{1}</b></span>)", name, player.results[result]);
  }
  return fmt::format(
      R"(<div class="card"><h3>Results</h3><div class="bar">{}</div><div class="counts">{}</div></div>)", bar,
      counts);
}

// A dot for each game, in the colour of its result, and a line for the trend.
std::string trend_card(const Habits& habits, const Habits::Player& player) {
  const std::size_t count = player.appearances.size();
  const auto tick = [&](std::size_t place, double x) {
    const std::string& date = habits.history[player.appearances[place]].game->record.date;
    return Axis::Tick{x, date.empty() ? fmt::format("game {}", place + 1) : date};
  };
  const double end = static_cast<double>(count) - 0.5;
  Plot plot({"", -0.5, end, {tick(0, -0.5), tick(count - 1, end)}}, Axis::of_percent());
  std::vector<PlotPoint> trend;
  for (std::size_t place = 0; place < count; ++place) {
    const Habits::Appearance& each = habits.history[player.appearances[place]];
    const auto x = static_cast<double>(place);
    if (each.trend) trend.push_back({x, *each.trend});
    const std::optional<double> accuracy = each.tally.accuracy();
    if (!accuracy) continue;
    const std::string hint = fmt::format("{} {} against {}: {:.1f}", each.game->record.date,
                                         to_string(each.result), each.opponent_name(), *accuracy);
    plot.dot({x, *accuracy}, {std::string(trim(hint)), fmt::format("#game-{}", player.appearances[place])},
             to_string(each.result));
  }
  plot.line(trend);
  return plot.figure(fmt::format("Accuracy over time; the line is the last {} games", Habits::kTrendGames),
                     count > kMostLargeDots ? "crowded" : "");
}

std::string player_sections(const Habits& habits) {
  std::vector<Habits::Player> players = habits.players;
  std::ranges::stable_sort(players, std::greater(),
                           [](const Habits::Player& each) { return each.appearances.size(); });
  players.resize(std::min(players.size(), kMostPlottedPlayers));
  std::string html;
  for (const Habits::Player& player : players) {
    if (!habits.is_of_one_player) html += fmt::format("<h2>{}</h2>\n", escape_html(player.name));
    html += fmt::format("<div class=\"cards players\">{}{}</div>\n{}", results_card(player),
                        tally_card("Play", player.tally), trend_card(habits, player));
  }
  return html;
}

std::string phase_section(const Habits& habits) {
  std::string rows;
  for (const GamePhase phase : kGamePhases) {
    const TurnTally& tally = habits.in_phase(phase);
    rows += fmt::format(
        R"(<tr><td>{}<td class="plot"><div class="bar">{}</div><td class="number">{}<td class="number">{})",
        to_string(phase), bar_part("", tally.accuracy().value_or(0)), accuracy_text(tally.accuracy()),
        tally.turns());
    for (const Mark mark : kMarks) rows += fmt::format(R"(<td class="number wide">{})", tally.count(mark));
    rows += '\n';
  }
  return fmt::format(R"(<h2>Accuracy by phase</h2>
<div class="card turns"><table>
<tr><th>Phase<th><th class="number">Accuracy<th class="number">Turns<th class="number wide">Inaccuracies
<th class="number wide">Mistakes<th class="number wide">Blunders<th class="number wide">Missed wins
{}</table></div>
)",
                     rows);
}

std::string place_html(const ReviewedGame& game) {
  return fmt::format("{}, game {}", escape_html(game.source), game.number);
}

std::string worst_section(const Habits& habits) {
  std::string cards;
  for (std::size_t rank = 0; rank < habits.worst.size(); ++rank) {
    const Habits::BadTurn& bad = habits.worst[rank];
    const Side side = bad.turn->turn.side();
    const Record& record = bad.game->record;
    cards +=
        turn_card(fmt::format("worst-{}", rank + 1),
                  fmt::format(R"({} against {}, turn {}<br><small class="soft">{}</small><br>)",
                              escape_html(record.name_of(side)), escape_html(record.name_of(opponent(side))),
                              bad.number, place_html(*bad.game)),
                  *bad.turn);
  }
  if (cards.empty()) return "";
  return fmt::format("<h2>The worst positions</h2>\n{}<div class=\"cards\">\n{}</div>\n", board_definitions(),
                     cards);
}

std::string history_section(const Habits& habits) {
  const auto player_cell = [&](std::string_view tag, const std::string& name) {
    return habits.is_of_one_player ? "" : fmt::format(R"(<{} class="name">{})", tag, escape_html(name));
  };
  std::string rows;
  for (std::size_t index = 0; index < habits.history.size(); ++index) {
    const Habits::Appearance& each = habits.history[index];
    rows += fmt::format(
        R"(<tr id="game-{}"><td>{}{}<td class="wide">{}<td class="name">{}<td>{}<td class="number">{})"
        R"(<td class="number">{}<td class="wide name soft">{})"
        "\n",
        index, escape_html(each.game->record.date), player_cell("td", each.name()), side_name(each.side),
        escape_html(each.opponent_name()), to_string(each.result), accuracy_text(each.tally.accuracy()),
        each.tally.count(Mark::kBlunder), place_html(*each.game));
  }
  return fmt::format(R"(<h2>Every game</h2>
<div class="card turns"><table>
<tr><th>Date{}<th class="wide">Side<th>Opponent<th>Result<th class="number">Accuracy<th class="number">Blunders
<th class="wide">Record
{}</table></div>
)",
                     player_cell("th", "Player"), rows);
}

}  // namespace

std::string habits_page(const Habits& habits) {
  const std::string_view link = habits.worst.empty() ? "" : R"( <a href="#worst-1">Go to the worst turn</a>)";
  return html_document(
      habits.title(), fmt::format("<p class=\"soft\">Games of YINSH, reviewed by Ringside.{}</p>\n{}{}{}{}",
                                  link, player_sections(habits), phase_section(habits), worst_section(habits),
                                  history_section(habits)));
}

}  // namespace ringside
