#include "match/report.h"

#include <fmt/core.h>

#include "cli/flags.h"
#include "cli/output_guard.h"
#include "match/folder.h"
#include "platform/files.h"

namespace ringside::cli {

int run_report(const Arguments& arguments) {
  std::vector<std::string> folders;
  bool json = false;
  std::string html;
  Flags flags(
      "report DIR... [options]",
      "Gives the standings of a tournament, which may still be running. Several folders, such as its\n"
      "shards, are merged, and games that are missing or repeated are noted.");
  flags.operands(folders);
  flags.toggle("json", json, "print JSON");
  flags.text("html FILE", html, "also write a self-contained page with plots");
  if (!flags.parse(arguments)) return kExitDone;
  if (folders.empty()) throw UsageError("name a tournament's folder");

  guard_outputs({{"--html", html, FileKind::kPage}}, folders);
  const Standings standings = merge_folders(folders);
  if (flags.given("html")) replace_file(html, html_report(standings)).or_throw();
  fmt::print("{}", json ? json_report(standings) : text_report(standings));
  return kExitDone;
}

}  // namespace ringside::cli
