#include "review/html.h"

#include <fmt/format.h>

#include "platform/text.h"
#include "report/board_svg.h"
#include "review/wording.h"

namespace ringside {
namespace {

std::string forecast_html(std::string_view label, const TurnReview& turn, const Forecast& forecast) {
  return fmt::format(R"(<p><b class="{}">{}</b> {} <span class="soft">{:.0f}% for {}</span></p>
<p class="soft line">{}</p>)",
                     to_lower(label), label, notation_html(line_of(turn, forecast).front()),
                     100 * forecast.value, side_name(turn.turn.side()), continuation_html(turn, forecast));
}

}  // namespace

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

std::string mark_html(Mark mark, std::string_view suffix_html) {
  if (mark == Mark::kNone) return "";
  return fmt::format(R"(<span class="mark {}">{}{}</span>)", to_string(mark), label_of(mark), suffix_html);
}

std::string continuation_html(const TurnReview& turn, const Forecast& forecast) {
  std::string line = notation_html(continuation_of(turn, forecast));
  if (forecast.verdict == Proven::kUnknown) return line;
  return fmt::format(R"({} <b class="proof">{}</b>)", line, proof_text(turn, forecast));
}

std::string tally_card(std::string_view heading_html, const TurnTally& tally) {
  std::string counts;
  for (const Mark mark : kMarks) counts += mark_html(mark, fmt::format(" <b>{}</b>", tally.count(mark)));
  return fmt::format(R"(<div class="card"><h3>{}</h3>
<p><b class="accuracy">{}</b> <span class="soft">accuracy</span></p><div class="counts">{}</div></div>)",
                     heading_html, accuracy_text(tally.accuracy()), counts);
}

std::string turn_card(std::string_view id, std::string_view heading_html, const TurnReview& turn) {
  const Position& before = turn.turn.before;
  return fmt::format(R"(<div class="card" id="{}"><h3>{} {}</h3>
<p class="soft">Rings {}-{}</p>{}
<p>{}</p>{}{}</div>
)",
                     id, heading_html, mark_html(turn.mark), before.score(Side::kWhite),
                     before.score(Side::kBlack), board_svg(before, turn.turn.actions, turn.best_turn()),
                     explanation_of(turn), forecast_html("Played", turn, turn.played),
                     forecast_html("Best", turn, turn.best));
}

}  // namespace ringside
