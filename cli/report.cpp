#include "match/report.h"

#include <filesystem>

#include "cli/console.h"
#include "cli/flags.h"
#include "cli/output_guard.h"
#include "match/folder.h"
#include "match/report_games.h"
#include "platform/files.h"

namespace ringside::cli {

int run_report(const Arguments& arguments) {
  std::vector<std::string> folders;
  bool json = false;
  std::string html;
  std::string title;
  std::vector<std::vector<std::string>> sprt;
  bool allow_changed = false;
  Flags flags(
      "report DIR... [options]",
      "Gives the standings of a tournament, which may still be running. Several folders, such as its\n"
      "shards, are merged, and games that are missing or repeated are noted.");
  flags.operands(folders);
  flags.toggle("json", json, "print JSON");
  flags.text("html FILE", html,
             "also write a page with plots and every game; for a large event give a folder, as DIR/");
  flags.text("title TEXT", title, "the page's title");
  flags.groups("sprt KEY=VALUE...", sprt,
               "judge the stored games by this test, which is written as for `match`");
  flags.toggle("allow-changed", allow_changed, "merge folders although an engine's program or files differ");
  OutputGuard guard;
  guard.add_flag(flags);
  if (!flags.parse(arguments)) return kExitDone;
  if (folders.empty()) throw UsageError("name a tournament's folder");

  MergeOptions options{.changed_files = allow_changed ? ChangedFiles::kAllowed : ChangedFiles::kRefused};
  if (!sprt.empty()) options.sprt = usable(parse_sprt(joined(sprt)), "--sprt");
  std::filesystem::path site;
  if (!html.empty() && (!std::filesystem::path(html).has_filename() || std::filesystem::is_directory(html))) {
    site = html;
    html = (site / "index.html").string();
    std::error_code left_to_the_guard;
    std::filesystem::create_directories(site, left_to_the_guard);
  }
  guard.check({{"--html", html, FileKind::kPage}}, folders);
  GameViewer viewer(site);
  if (!html.empty())
    options.on_game = [&](const StoredGame& stored, GamePlace place) { viewer.add(stored, place); };
  const Standings standings = merge_folders(folders, options);
  if (!html.empty()) replace_file(html, html_report(standings, title, viewer.finish())).or_throw();
  viewer.remove_old_batches();
  print(json ? json_report(standings) : text_report(standings));
  return kExitDone;
}

}  // namespace ringside::cli
