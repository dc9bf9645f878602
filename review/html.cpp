// Arguments whose names end in `html` are not escaped.

#include "review/html.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "engine/rules/position_string.h"
#include "platform/text.h"
#include "records/turn_notation.h"
#include "report/board_svg.h"
#include "report/html.h"
#include "report/plot.h"
#include "review/text.h"

namespace ringside {
namespace {

// Turns in the long form, with spaces between them. A new line may start between turns, and between the parts
// of one.
std::string notation_html(std::string_view turns) {
  std::string html = "<code>";
  for (const char letter : turns) {
    if (letter != ' ') html += letter;
    if (letter == ';') html += "</code><code>";
    if (letter == ' ') html += "</code> <code>";
  }
  return html + "</code>";
}

std::string mark_html(Mark mark, std::string_view suffix_html = "") {
  if (mark == Mark::kNone) return "";
  return fmt::format(R"(<span class="mark {}">{}{}</span>)", to_string(mark), label_of(mark), suffix_html);
}

// What follows the line's first turn, and what it proves.
std::string continuation_html(const TurnReview& turn, const Evaluation& evaluation) {
  std::string line = notation_html(continuation_of(turn, evaluation));
  if (evaluation.verdict == Proven::kUnknown) return line;
  return fmt::format(R"({} <b class="proof">{}</b>)", line, proof_text(turn, evaluation));
}

std::string evaluation_html(std::string_view label, const TurnReview& turn, const Evaluation& evaluation) {
  return fmt::format(R"(<p><b class="{}">{}</b> {} <span class="soft">{:.0f}% for {}</span></p>
<p class="soft line">{}</p>)",
                     to_lower(label), label, notation_html(line_of(turn, evaluation).front()),
                     100 * evaluation.value, side_name(turn.turn.side()),
                     continuation_html(turn, evaluation));
}

std::string tally_card(std::string_view heading_html, const TurnTally& tally) {
  std::string counts;
  for (const Mark mark : kMarks) counts += mark_html(mark, fmt::format(" <b>{}</b>", tally.count(mark)));
  return fmt::format(R"(<div class="card"><h3>{}</h3>
<p><b class="accuracy">{}</b> <span class="soft">accuracy</span></p><div class="counts">{}</div></div>)",
                     heading_html, accuracy_text(tally.accuracy()), counts);
}

// The board before the turn, with what was played and what was best. The page needs board_definitions().
std::string turn_card(std::string_view id, std::string_view heading_html, const TurnReview& turn) {
  const Position& before = turn.turn.before;
  return fmt::format(
      R"(<div class="card" id="{}"><h3>{} {}</h3>
<p class="soft">Rings {}-{}</p>{}
<p>{}</p>{}{}</div>
)",
      id, heading_html, mark_html(turn.mark), before.score(Side::kWhite), before.score(Side::kBlack),
      board_svg(before, turn.turn.actions, turn.best_turn(), turn.why.evidence), explanation_of(turn),
      evaluation_html("Played", turn, turn.played), evaluation_html("Best", turn, turn.best));
}

constexpr std::size_t kMostTurningPoints = 6;

std::string why_html(const TurnReview& turn) {
  return turn.why.reason == Reason::kNone ? "" : R"(<p class="wide soft">)" + explanation_of(turn) + "</p>";
}

// The indices of the costliest turns, from the worst on. A game with no marks still gets its costliest.
std::vector<std::size_t> find_turning_points(const Review& review) {
  std::vector<std::size_t> indices = worst_turns(review);
  const auto marked =
      std::ranges::count_if(review.turns, [](const TurnReview& turn) { return turn.mark != Mark::kNone; });
  indices.resize(std::min(indices.size(), std::clamp<std::size_t>(marked, 1, kMostTurningPoints)));
  return indices;
}

std::string position_page(const std::vector<TurnReview>& candidates) {
  const Position& position = candidates.front().turn.before;
  std::string cards;
  for (const TurnReview& turn : candidates) {
    cards += fmt::format("<div class=\"card\">{}{}</div>\n", board_svg(position, {}, turn.turn.actions),
                         evaluation_html("Turn", turn, turn.played));
  }
  return html_document(fmt::format("The best turns for {}", side_name(position.actor())),
                       fmt::format("<p class=\"soft\">{}</p>\n{}<div class=\"cards\">\n{}</div>\n",
                                   to_string(position), board_definitions(), cards));
}

class ReviewPage {
 public:
  ReviewPage(const Record& record, const Review& review)
      : record_(record), review_(review), turning_points_(find_turning_points(review)) {}

  std::string html() const {
    const bool is_blitz = record_.game.start().rules().variant == Variant::kBlitz;
    const std::string body = fmt::format(R"(<p class="soft">{}. A game of {}YINSH, reviewed by Ringside.</p>
{}<div class="cards players">{}{}</div>
{})",
                                         escape_html(summary_of(record_)), is_blitz ? "blitz " : "",
                                         link_to_worst(), player(Side::kWhite), player(Side::kBlack),
                                         review_.turns.empty() ? "" : graph() + turning_points() + table());
    return html_document(record_.name_of(Side::kWhite) + " vs " + record_.name_of(Side::kBlack), body);
  }

 private:
  std::size_t number_of(std::size_t index) const { return first_turn_number(record_.game) + index; }

  std::string anchor_of(std::size_t index) const {
    const bool has_board = std::ranges::count(turning_points_, index) > 0;
    return fmt::format("#{}-{}", has_board ? "board" : "turn", number_of(index));
  }

  std::string link_to_worst() const {
    if (turning_points_.empty()) return "";
    const std::size_t worst = turning_points_.front();
    return fmt::format("<p><a href=\"{}\">Go to the worst turn, {}</a></p>\n", anchor_of(worst),
                       number_of(worst));
  }

  std::string player(Side side) const {
    return tally_card(fmt::format(R"({} <span class="soft">{}</span>)", escape_html(record_.name_of(side)),
                                  record_.names[side].empty() ? "" : side_name(side)),
                      TurnTally(review_, side));
  }

  std::string graph() const {
    const double start = static_cast<double>(number_of(0)) - 1;
    const double end = start + static_cast<double>(review_.turns.size());
    const TurnReview& first = review_.turns.front();
    const double opening = first.turn.side() == Side::kWhite ? first.best.value : 1 - first.best.value;
    std::vector<PlotPoint> outline{{end, 0}, {start, 0}, {start, 100 * opening}};
    const auto point_of = [&](std::size_t index) {
      return PlotPoint{static_cast<double>(number_of(index)), 100 * review_.turns[index].white_chances()};
    };
    for (std::size_t index = 0; index < review_.turns.size(); ++index) outline.push_back(point_of(index));

    Plot plot({"turn", start, end}, Axis::of_percent());
    plot.area(outline);
    plot.line({{start, 50}, {end, 50}}, "bound draw");
    for (std::size_t index = 0; index < review_.turns.size(); ++index) {
      const TurnReview& turn = review_.turns[index];
      const PlotHint hint{fmt::format("{}.{} {}: White {:.0f}%", number_of(index), to_long_form(turn.turn),
                                      label_of(turn.mark), point_of(index).y),
                          anchor_of(index)};
      plot.strip(point_of(index).x, hint);
      if (turn.mark != Mark::kNone) plot.dot(point_of(index), hint, to_string(turn.mark));
    }
    return plot.figure("White's chances, turn by turn", "chances");
  }

  std::string turning_points() const {
    if (turning_points_.empty()) return "";
    std::string cards;
    for (const std::size_t index : std::set(turning_points_.begin(), turning_points_.end())) {
      const TurnReview& turn = review_.turns[index];
      cards += turn_card(fmt::format("board-{}", number_of(index)),
                         fmt::format("Turn {}, {}", number_of(index), side_name(turn.turn.side())), turn);
    }
    return fmt::format("<h2>Turning points</h2>\n{}<div class=\"cards\">\n{}</div>\n", board_definitions(),
                       cards);
  }

  std::string table() const {
    std::string rows;
    for (std::size_t index = 0; index < review_.turns.size(); ++index) {
      const TurnReview& turn = review_.turns[index];
      rows +=
          fmt::format(R"(<tr id="turn-{0}"><td class="number">{0}<td class="wide">{1}<td>{2})"
                      R"(<td class="number">{3:.0f}%<td class="number">{4}<td>{5}<td>{6})"
                      R"(<td class="wide soft">{7})"
                      "\n",
                      number_of(index), side_name(turn.turn.side()), notation_html(to_long_form(turn.turn)),
                      100 * turn.white_chances(), loss_text(turn), mark_html(turn.mark) + why_html(turn),
                      turn.is_book ? "book" : notation_html(to_long_form(turn.best_turn())),
                      turn.is_book ? "" : continuation_html(turn, turn.best));
    }
    return fmt::format(R"(<h2>Every turn</h2>
<div class="card turns"><table>
<tr><th class="number">Turn<th class="wide">Side<th>Played<th class="number">White<th class="number">Loss
<th>Mark<th>Best<th class="wide">Then
{}</table></div>
)",
                       rows);
  }

  const Record& record_;
  const Review& review_;
  std::vector<std::size_t> turning_points_;
};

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
    if (player.level) {
      html += fmt::format("<p><b>Level {}.</b> <span class=\"soft\">{}</span></p>\n",
                          level_text(player.level), kLevelCaveat);
    }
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
    const GameTurn& bad = habits.worst[rank];
    const Side side = bad.review().turn.side();
    const Record& record = bad.game->record;
    cards +=
        turn_card(fmt::format("worst-{}", rank + 1),
                  fmt::format(R"({} against {}, turn {}<br><small class="soft">{}</small><br>)",
                              escape_html(record.name_of(side)), escape_html(record.name_of(opponent(side))),
                              bad.number(), place_html(*bad.game)),
                  bad.review());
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

std::string review_page(const Record& record, const Review& review) {
  if (!review.candidates.empty()) return position_page(review.candidates);
  return ReviewPage(record, review).html();
}

std::string habits_page(const Habits& habits) {
  const std::string_view link = habits.worst.empty() ? "" : R"( <a href="#worst-1">Go to the worst turn</a>)";
  return html_document(
      habits.title(), fmt::format("<p class=\"soft\">Games of YINSH, reviewed by Ringside.{}</p>\n{}{}{}{}",
                                  link, player_sections(habits), phase_section(habits), worst_section(habits),
                                  history_section(habits)));
}

}  // namespace ringside
