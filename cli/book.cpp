#include <fmt/format.h>

#include <iostream>
#include <limits>
#include <optional>

#include "cli/engine_flags.h"
#include "cli/output_guard.h"
#include "cli/progress_bar.h"
#include "engine/rules/position_string.h"
#include "match/book.h"
#include "platform/files.h"
#include "records/writer.h"

namespace ringside::cli {

int run_book(const Arguments& arguments) {
  constexpr int kLongestOpening = 60;
  constexpr int kWidestMargin = 10'000;
  constexpr std::int64_t kLargest = std::numeric_limits<std::int64_t>::max();
  BookRecipe recipe;
  std::uint64_t count = 1000;
  std::string variant = "standard";
  bool as_positions = false;
  std::string out;
  Flags flags("book [options]",
              "Writes openings that the engine finds level, one on each line. No two are the same under the\n"
              "board's symmetries.");
  flags.integer("count N", count, 1, kMostOpenings, "openings");
  flags.integer("length N", recipe.length, 1, kLongestOpening, "random actions in each");
  flags.integer("nodes N", recipe.nodes, 1, kLargest, "for judging each");
  flags.integer("margin CP", recipe.margin, 0, kWidestMargin, "the largest score that counts as level");
  flags.text("variant NAME", variant, "standard or blitz");
  flags.integer("seed N", recipe.seed, 0, kLargest, "for the random actions");
  flags.toggle("positions", as_positions,
               "write position strings, as Cute Games needs, instead of action lists");
  flags.text("out FILE", out, "write here instead of on standard output");
  EngineFlags engine_flags(flags);
  OutputGuard guard;
  guard.add_flag(flags);
  if (!flags.parse(arguments)) return kExitDone;
  recipe.variant = usable(parse_variant(variant), "--variant");
  guard.check({{"--out", out, FileKind::kBook}}, {});

  Engine engine;
  engine.set_option("Seed", "1").or_throw();
  engine_flags.prepare(engine);
  std::optional<AtomicFile> draft;
  if (!out.empty()) {
    draft.emplace(AtomicFile::begin(out).or_throw());
    draft->write(std::string(kBookMark) + '\n').or_throw();
  }
  RecordWriter writer(RecordFormat::kActions);
  BookMaker maker(engine, recipe);
  ProgressBar bar("openings", count);
  for (std::uint64_t made = 0; made < count && std::cout; ++made) {
    const Result<Game> opening = maker.next();
    if (!opening) {
      throw std::runtime_error(
          fmt::format("after {} openings, {}; raise --length or --margin", made, opening.error().message));
    }
    const std::string line =
        as_positions ? to_string(opening->position()) + '\n' : writer.write({*opening}).or_throw();
    if (draft) {
      draft->write(line).or_throw();
      // A book that fails keeps its draft's name, and the earlier one stays whole.
      draft->keep();
    } else {
      bar.clear();
      std::cout << line << std::flush;
    }
    bar.update(made + 1);
  }
  if (draft) draft->commit().or_throw();
  return kExitDone;
}

}  // namespace ringside::cli
