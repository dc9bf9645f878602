#include "match/report.h"

#include <fmt/core.h>

#include <fstream>

#include "cli/flags.h"
#include "match/folder.h"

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

  const Standings standings = merge_folders(folders);
  if (flags.given("html") && !(std::ofstream(html) << html_report(standings) << std::flush)) {
    throw std::runtime_error("cannot write " + html);
  }
  fmt::print("{}", json ? json_report(standings) : text_report(standings));
  return kExitDone;
}

}  // namespace ringside::cli
