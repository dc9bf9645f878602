#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <iostream>
#include <string_view>

#include "cli/commands.h"
#include "cli/console.h"
#include "engine/engine.h"
#include "platform/files.h"
#include "platform/own_process.h"
#include "platform/text.h"

namespace ringside::cli {
namespace {

struct Command {
  std::string_view name;
  int (*run)(const Arguments&);
  std::string_view summary;
};

constexpr Command kCommands[] = {
    // The engine
    {"play", run_play, "play a game in the terminal"},
    {"solve", run_solve, "prove a position won, lost or drawn"},
    {"bench", run_bench, "time a fixed search, or random games"},
    {"perft", run_perft, "count the sequences of actions from a position"},

    // Tournaments and other bots' protocols
    {"match", run_match, "play a tournament between engines"},
    {"report", run_report, "give a tournament's standings and statistics"},
    {"rate", run_rate, "find an engine's level and Elo"},
    {"tune", run_tune, "tune an engine's options by games"},
    {"ratings", run_ratings, "fit one rating list to tournaments and records"},
    {"suite", run_suite, "test an engine on positions with known answers"},
    {"check", run_check, "tell where an engine departs from UGI"},
    {"book", run_book, "write a book of level openings"},
    {"col333", run_col333, "play as a bot of the COL333 course"},
    {"codingame", run_codingame, "play as a CodinGame bot"},

    // Training
    {"selfplay", run_selfplay, "make training data"},
    {"train", run_train, "fit a network to training data"},

    // Records and reviews
    {"convert", run_convert, "translate game records"},
    {"games", run_games, "list the games in records and tournaments"},
    {"explore", run_explore, "show what was played from a position, and where rings go"},
    {"analyze", run_analyze, "review a game turn by turn"},
    {"puzzles", run_puzzles, "find puzzles in games, or list the built-in ones"},

    // The browser
    {"gui", run_gui, "play and analyse on a board in the browser"},
};

void print_help() {
  fmt::print(
      "Usage: ringside [COMMAND] [options]\n\n"
      "Ringside plays YINSH. With no command it speaks UGI on standard input and output.\n\nCommands:\n");
  for (const Command& command : kCommands) fmt::print("  {:<11}{}\n", command.name, command.summary);
  fmt::print(
      "\n'ringside COMMAND --help' lists a command's options; 'ringside --version' gives the version.\n");
}

int run(std::string_view name, const Arguments& arguments) {
  if (name == "help" && !arguments.empty() && arguments.front() != "help" &&
      !arguments.front().starts_with('-'))
    return run(arguments.front(), {"--help"});
  if (name == "--help" || name == "-h" || name == "help") {
    print_help();
    return kExitDone;
  }
  if (name == "--version") {
    fmt::print("Ringside {}\n", version());
    return kExitDone;
  }
  const auto* command = std::find_if(std::begin(kCommands), std::end(kCommands),
                                     [name](const Command& each) { return each.name == name; });
  if (command == std::end(kCommands)) throw UsageError("unknown command " + quote(name));
  try {
    return command->run(arguments);
  } catch (const UsageError& error) {
    fmt::print(stderr, "ringside {0}: {1}\nSee 'ringside {0} --help'.\n", name,
               escape_controls(error.what(), "\n"));
    return kExitBadUsage;
  }
}

int run_without_command() {
  if (!was_started_from_desktop()) return run_ugi();
  try {
    return run_gui({});
  } catch (const std::exception& error) {
    // The window goes with the process, and would take the message with it.
    note(error.what() + std::string("\nPress Enter to close this window."));
    std::cin.get();
    return kExitFailed;
  }
}

// Results that never reached a full disk are a failure, whatever the command made of its work.
void check_output() {
  std::cout.flush();
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0 || !std::cout) {
    throw std::runtime_error("cannot write to standard output: " + last_failure());
  }
}

}  // namespace
}  // namespace ringside::cli

int main(int argc, char** argv) {
  using namespace ringside::cli;
  ringside::prepare_streams();
  try {
    const int status = argc > 1 ? run(argv[1], Arguments(argv + 2, argv + argc)) : run_without_command();
    check_output();
    return status;
  } catch (const UsageError& error) {
    note(error.what() + std::string("\nSee 'ringside --help'."));
    return kExitBadUsage;
  } catch (const std::bad_alloc&) {
    std::cerr << "ringside: there is not enough memory\n";
    return kExitFailed;
  } catch (const std::exception& error) {
    note(error.what());
    return kExitFailed;
  }
}
