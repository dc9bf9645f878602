#include "review/page.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "platform/text.h"
#include "records/turn_notation.h"
#include "review/board_svg.h"
#include "review/page_style.h"
#include "review/wording.h"

namespace ringside {
namespace {

constexpr std::size_t kMostTurningPoints = 6;
constexpr std::size_t kTurnsBetweenTicks = 10;

// A new line may start between turns, and between the parts of one.
std::string notation_html(std::string_view turns) {
  std::string html = "<code>";
  for (const char letter : turns) {
    if (letter != ' ') html += letter;
    if (letter == ';') html += "</code><code>";
    if (letter == ' ') html += "</code> <code>";
  }
  return html + "</code>";
}

std::string turn_html(std::span<const Action> turn) { return notation_html(to_long_form(turn)); }

std::string mark_html(Mark mark, std::string_view suffix = "") {
  if (mark == Mark::kNone) return "";
  return fmt::format(R"(<span class="mark {}">{}{}</span>)", to_string(mark), label_of(mark), suffix);
}

// The indices of the costliest turns, in the order of play. A game with no marks still gets its costliest.
std::vector<std::size_t> find_turning_points(const std::vector<TurnReview>& turns) {
  std::vector<std::size_t> indices(turns.size());
  std::iota(indices.begin(), indices.end(), 0);
  std::ranges::stable_sort(indices, std::greater(), [&](std::size_t index) {
    return std::pair(turns[index].mark, turns[index].loss());
  });
  const auto marked =
      std::ranges::count_if(turns, [](const TurnReview& turn) { return turn.mark != Mark::kNone; });
  indices.resize(std::min(turns.size(), std::clamp<std::size_t>(marked, 1, kMostTurningPoints)));
  std::ranges::sort(indices);
  return indices;
}

class Page {
 public:
  Page(const Record& record, const Review& review)
      : record_(record), review_(review), turning_points_(find_turning_points(review.turns)) {}

  std::string html() const {
    const std::string title =
        escape_html(record_.name_of(Side::kWhite) + " vs " + record_.name_of(Side::kBlack));
    const bool is_blitz = record_.game.start().rules().variant == Variant::kBlitz;
    return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{0}: a review by Ringside</title>
<style>{1}</style>
</head>
<body>
<h1>{0}</h1>
<p class="soft">{2}. A game of {3}YINSH, reviewed by Ringside.</p>
<div class="cards players">{4}{5}</div>
{6}</body>
</html>
)",
                       title, kReviewStyle, escape_html(summary_of(record_)), is_blitz ? "blitz " : "",
                       player(Side::kWhite), player(Side::kBlack),
                       review_.turns.empty() ? "" : graph() + turning_points() + table());
  }

 private:
  std::size_t number_of(std::size_t index) const { return first_turn_number(record_.game) + index; }

  std::string anchor_of(std::size_t index) const {
    const bool has_board = std::ranges::binary_search(turning_points_, index);
    return fmt::format("#{}-{}", has_board ? "board" : "turn", number_of(index));
  }

  std::string player(Side side) const {
    std::string counts;
    for (const Mark mark : kMarks)
      counts += mark_html(mark, fmt::format(" <b>{}</b>", count_marks(review_, side, mark)));
    return fmt::format(R"(<div class="card"><h3>{} <span class="soft">{}</span></h3>
<p><b class="accuracy">{}</b> <span class="soft">accuracy</span></p><div class="counts">{}</div></div>)",
                       escape_html(record_.name_of(side)), record_.names[side].empty() ? "" : side_name(side),
                       accuracy_text(review_, side), counts);
  }

  // The drawing stretches to any width, in hundredths; text and dots lie over it, and so keep their shape.
  std::string graph() const {
    const double step = 100.0 / static_cast<double>(review_.turns.size());
    const TurnReview& first = review_.turns.front();
    const double opening = first.played.side() == Side::kWhite ? first.best_value : 1 - first.best_value;
    std::string outline = fmt::format("0,100 0,{:.1f}", 100 * (1 - opening));
    std::string columns;
    std::string overlay;
    for (std::size_t index = 0; index < review_.turns.size(); ++index) {
      const TurnReview& turn = review_.turns[index];
      const double x = step * static_cast<double>(index + 1);
      const double y = 100 * (1 - turn.white_chances());
      const std::string hint = fmt::format("{}.{} {}: White {:.0f}%", number_of(index),
                                           to_long_form(turn.played), label_of(turn.mark), 100 - y);
      outline += fmt::format(" {:.2f},{:.1f}", x, y);
      columns +=
          fmt::format(R"(<a href="{}"><rect x="{:.2f}" width="{:.2f}" height="100"/><title>{}</title></a>)",
                      anchor_of(index), x - step / 2, step, hint);
      if (turn.mark != Mark::kNone) {
        overlay += fmt::format(R"(<a class="{}" href="{}" title="{}" style="left:{:.2f}%;top:{:.1f}%"></a>)",
                               to_string(turn.mark), anchor_of(index), hint, x, y);
      }
      if (number_of(index) % kTurnsBetweenTicks == 0) {
        overlay += fmt::format(R"(<span class="x" style="left:{:.2f}%">{}</span>)", x, number_of(index));
      }
    }
    for (const int share : {0, 50, 100}) {
      overlay += fmt::format(R"(<span class="y" style="top:{}%">{}%</span>)", 100 - share, share);
    }
    return fmt::format(R"(<h2>White's chances, turn by turn</h2>
<div class="card"><div class="graph"><svg viewBox="0 0 100 100" preserveAspectRatio="none">
<polygon points="{} 100,100"/><line x2="100" y1="50" y2="50"/>{}</svg>{}</div></div>
)",
                       outline, columns, overlay);
  }

  std::string turning_points() const {
    std::string cards;
    for (const std::size_t index : turning_points_) {
      const TurnReview& turn = review_.turns[index];
      const Position& before = turn.played.before;
      const std::string continuation = continuation_of(turn);
      cards += fmt::format(R"(<div class="card" id="board-{0}"><h3>Turn {0}, {1} {2}</h3>
<p class="soft">Rings {3}-{4}</p>{5}
<p><b class="played">Played</b> {6} <span class="soft">{7:.0f}% for {1}</span></p>
<p><b class="best">Best</b> {8} <span class="soft">{9:.0f}% for {1}</span></p><p class="soft">{10}</p></div>
)",
                           number_of(index), side_name(turn.played.side()), mark_html(turn.mark),
                           before.score(Side::kWhite), before.score(Side::kBlack), board_svg(turn),
                           turn_html(turn.played.actions), 100 * turn.played_value, turn_html(turn.best),
                           100 * turn.best_value,
                           continuation.empty() ? "" : "then " + notation_html(continuation));
    }
    return fmt::format("<h2>Turning points</h2>\n{}<div class=\"cards\">\n{}</div>\n", board_definitions(),
                       cards);
  }

  std::string table() const {
    std::string rows;
    for (std::size_t index = 0; index < review_.turns.size(); ++index) {
      const TurnReview& turn = review_.turns[index];
      rows += fmt::format(R"(<tr id="turn-{0}"><td class="number">{0}<td class="wide">{1}<td>{2})"
                          R"(<td class="number">{3:.0f}%<td class="number">{4}<td>{5}<td>{6})"
                          R"(<td class="wide soft">{7})"
                          "\n",
                          number_of(index), side_name(turn.played.side()), turn_html(turn.played.actions),
                          100 * turn.white_chances(), loss_text(turn), mark_html(turn.mark),
                          turn_html(turn.best), notation_html(continuation_of(turn)));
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
