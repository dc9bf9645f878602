#include "cli/console.h"
#include "cli/game_selection.h"
#include "cli/output_guard.h"
#include "match/rating_list.h"
#include "platform/files.h"
#include "platform/text.h"

namespace ringside::cli {

int run_ratings(const Arguments& arguments) {
  constexpr double kLargestAnchor = 100'000;
  GameSelection selection;
  OutputGuard guard;
  RatingOptions options;
  std::vector<std::string> anchors;
  bool json = false;
  std::string html;
  std::string title = "Ratings";
  Flags flags(
      "ratings SOURCE... [options]",
      R"(Fits one rating list to any number of tournaments, folders from 'ringside rate', and records. A
game that is in two sources counts once. Ringside's levels fix the scale if they play, unless
--anchor does; otherwise the mean is zero. Players that no games link are listed apart.

Example:
  ringside ratings league club-games/ --anchor ada=1500 --html list.html)");
  selection.add_reading_flags(flags);
  selection.skip_notes();
  flags.texts("anchor NAME=ELO", anchors, "fix a player's rating; may be repeated");
  flags.texts("merge NAME", options.merged,
              "count a name as one player, although its program or limit differs between tournaments; may be "
              "repeated");
  flags.toggle("json", json, "print JSON");
  flags.text("html FILE", html, "also write a self-contained page with plots");
  flags.text("title TEXT", title, "the page's title");
  guard.add_flag(flags);
  if (!flags.parse(arguments)) return kExitDone;
  for (const std::string& anchor : anchors) {
    const std::size_t equals = anchor.rfind('=');
    if (equals == std::string::npos) throw UsageError("--anchor must be NAME=ELO, not " + quote(anchor));
    options.anchors.emplace_back(
        anchor.substr(0, equals),
        usable(parse_real(anchor.substr(equals + 1), "the Elo", -kLargestAnchor, kLargestAnchor),
               "--anchor"));
  }

  GameInput games = selection.open();
  guard.check({{"--html", html, FileKind::kPage}}, games.sources());
  RatingPool pool(std::move(options));
  while (const std::optional<FoundGame> game = games.next()) pool.add(*game);
  const RatingList list = pool.rate();
  if (!html.empty()) replace_file(html, rating_list_html(list, title)).or_throw();
  print(json ? rating_list_json(list) : rating_list_text(list));
  return games.status();
}

}  // namespace ringside::cli
