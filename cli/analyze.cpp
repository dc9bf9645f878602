#include <fmt/core.h>

#include <iostream>
#include <limits>

#include "cli/flags.h"
#include "cli/output_guard.h"
#include "cli/progress_bar.h"
#include "cli/record_input.h"
#include "platform/files.h"
#include "review/json.h"
#include "review/page.h"
#include "review/table.h"

namespace ringside::cli {
namespace {

constexpr std::int64_t kMostNodes = 1'000'000'000'000;

Record read_game(RecordInput& input, std::uint64_t wanted, bool was_chosen) {
  Result<Record> record = input.next().value();
  for (std::uint64_t count = 1; count < wanted; ++count) {
    std::optional<Result<Record>> next = input.next();
    if (!next && !record) break;
    if (!next)
      throw std::runtime_error(fmt::format("there is no game {}: the last is game {}", wanted, count));
    record = std::move(*next);
  }
  if (!was_chosen && input.next()) {
    std::cerr << "ringside: this is the first of several games; --game N picks another\n";
  }
  return std::move(record).or_throw();
}

Review review_with_progress(const Game& game, ReviewSettings settings) {
  ProgressBar bar("Reviewing turns", turns_of(game).size());
  settings.on_progress = [&bar](std::size_t done, std::size_t) { bar.update(done); };
  return review_game(game, settings).or_throw();
}

}  // namespace

int run_analyze(const Arguments& arguments) {
  std::vector<std::string> operands;
  ReviewSettings settings;
  std::uint64_t game_number = 1;
  std::string variant = "standard";
  bool as_json = false;
  std::string page_path;
  Flags flags(
      "analyze FILE [options]",
      "Reviews a game turn by turn: the winning chances, the best turn and its line, what the played\n"
      "turn lost, and each player's accuracy. FILE is anything that 'ringside convert' reads.");
  flags.integer("nodes N", settings.nodes, 1, kMostNodes, "nodes for each search; a turn takes about two");
  flags.integer("game N", game_number, 1, std::numeric_limits<int>::max(), "which game, of several in FILE");
  flags.text("variant NAME", variant, kRecordVariantHelp);
  flags.toggle("json", as_json, "print JSON and not a table");
  flags.text("html FILE", page_path, "also write a self-contained page with a graph and boards");
  flags.operands(operands);
  if (!flags.parse(arguments)) return kExitDone;
  if (operands.size() != 1) throw UsageError("name one record, or '-' for standard input");
  if (page_path == "-") throw UsageError("--html needs the name of a file");
  guard_outputs({{"--html", page_path, FileKind::kPage}}, operands);

  RecordInput input(operands.front(), usable(parse_variant(variant), "--variant"));
  const Record record = read_game(input, game_number, flags.given("game"));
  const Review review = review_with_progress(record.game, settings);
  std::cout << (as_json ? review_json(record, review) + '\n' : review_table(record, review));
  if (flags.given("html")) replace_file(page_path, review_page(record, review)).or_throw();
  return kExitDone;
}

}  // namespace ringside::cli
