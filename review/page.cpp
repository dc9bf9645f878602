#include "review/page.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "platform/text.h"
#include "records/turn_notation.h"
#include "report/board_svg.h"
#include "report/plot.h"
#include "review/html.h"
#include "review/wording.h"

namespace ringside {
namespace {

constexpr std::size_t kMostTurningPoints = 6;

std::string why_html(const TurnReview& turn) {
  return turn.reason == Reason::kNone ? "" : R"(<p class="wide soft">)" + explanation_of(turn) + "</p>";
}

// The indices of the costliest turns, from the worst on. A game with no marks still gets its costliest.
std::vector<std::size_t> find_turning_points(const Review& review) {
  std::vector<std::size_t> indices = worst_turns(review);
  const auto marked =
      std::ranges::count_if(review.turns, [](const TurnReview& turn) { return turn.mark != Mark::kNone; });
  indices.resize(std::min(indices.size(), std::clamp<std::size_t>(marked, 1, kMostTurningPoints)));
  return indices;
}

class Page {
 public:
  Page(const Record& record, const Review& review)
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

}  // namespace

std::string review_page(const Record& record, const Review& review) { return Page(record, review).html(); }

}  // namespace ringside
