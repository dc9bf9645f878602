#include <iostream>

#include "cli/game_selection.h"
#include "records/writer.h"

namespace ringside::cli {

int run_convert(const Arguments& arguments) {
  std::string format;
  GameSelection selection;
  Flags flags("convert FILE|DIR... --to actions|official|sgf [options]",
              "Translates game records, and writes them to standard output. It reads official notation,\n"
              "Boardspace SGF, Board Game Arena logs, COL333 logs, CodinGame turn lists, action lists and a\n"
              "tournament's folder, and finds the format from the content. '-' is standard input.\n"
              "A bad game is reported, the rest are converted, and the exit status is 1.");
  flags.text("to FORMAT", format, "actions, official or sgf").required();
  selection.add_flags(flags);
  selection.add_position_flags(flags);
  if (!flags.parse(arguments)) return kExitDone;
  RecordWriter writer(usable(parse_record_format(format), "--to"));

  GameInput games = selection.open();
  while (const std::optional<FoundGame> game = games.next()) {
    if (const Result<std::string> text = writer.write(game->record)) {
      // Reading on would lose the cause of the failure.
      if (!(std::cout << *text)) break;
    } else {
      games.refuse(*game, text.error());
    }
  }
  return games.status();
}

}  // namespace ringside::cli
