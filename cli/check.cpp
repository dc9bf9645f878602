#include "match/check.h"

#include <fmt/format.h>

#include <array>
#include <cstdio>

#include "cli/flags.h"
#include "match/setup.h"
#include "platform/text.h"

namespace ringside::cli {

int run_check(const Arguments& arguments) {
  std::vector<std::vector<std::string>> engines;
  bool verbose = false;
  Flags flags("check --engine KEY=VALUE... [options]",
              "Tells where an engine departs from UGI or from the rules. The exit status is 1 if it does.");
  flags.groups("engine KEY=VALUE...", engines, "as for `match`: cmd, args, dir, option.NAME, startup")
      .required();
  flags.toggle("verbose", verbose, "show every line exchanged, on standard error");
  if (!flags.parse(arguments)) return kExitDone;
  if (engines.size() > 1) throw UsageError("give one --engine");
  Player player = usable(parse_player(usable(parse_keys(engines.front()), "--engine")), "--engine");
  if (player.protocol != Protocol::kUgi) throw UsageError("only UGI engines can be checked");
  if (player.name.empty()) player.name = player.client.command.program;
  if (const std::optional<std::string> warning = check_program(player))
    fmt::print(stderr, "warning: {}\n", escape_controls(*warning));
  // Any failure but a refused option is the first check's to report.
  if (!player.client.options.empty()) failure_to_start(player, Variant::kStandard);

  if (verbose) {
    player.client.observers.on_line = [](Channel channel, std::string_view line) {
      fmt::print(stderr, "{} {}\n", static_cast<char>(channel), escape_controls(line));
    };
  }
  int failures = 0;
  bool can_play = true;
  check_engine(player.client, [&](const CheckResult& result) {
    constexpr std::array<std::string_view, 4> kGrades = {"ok", "warning", "FAILED", "skipped"};
    fmt::print("{:<9}{}{}{}\n", kGrades[static_cast<std::size_t>(result.grade)], result.subject,
               result.detail.empty() ? "" : ": ", escape_controls(result.detail));
    if (!result.dispensable.empty()) fmt::print("{:<9}{}\n", "", result.dispensable);
    std::fflush(stdout);
    if (result.grade != CheckResult::Grade::kFailed) return;
    ++failures;
    can_play = can_play && !result.dispensable.empty();
  });
  if (failures == 0) {
    fmt::print("\nThe engine follows UGI.\n");
    return kExitDone;
  }
  fmt::print("\n{} {} failed.{}\n", failures, failures == 1 ? "check" : "checks",
             can_play ? " A match needs none of what failed, so the engine can play in one." : "");
  return kExitFailed;
}

}  // namespace ringside::cli
