#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

#include "cli/flags.h"
#include "gui/server/server.h"
#include "match/player.h"
#include "platform/files.h"
#include "platform/spawn.h"
#include "platform/text.h"
#include "platform/user_folders.h"
#include "records/stored_game.h"

namespace ringside::cli {
namespace {

namespace fs = std::filesystem;

// The browser keeps its settings for each port apart, so a restart comes back to the same one.
constexpr std::uint16_t kDefaultPort = 8551;

gui::OutsideEngine outside_engine(const Player& player) {
  const std::string culprit = "--engine " + quote(player.name);
  if (player.protocol != Protocol::kUgi) throw UsageError(culprit + ": the board drives only UGI engines");
  if (player.time.is_set()) throw UsageError(culprit + ": its time is chosen on the page");
  if (player.name == gui::kBuiltInEngineName)
    throw UsageError(culprit + ": the built-in engine has that name");
  usable(find_program(player.client.command), culprit);
  return {player.name, player.client};
}

std::vector<gui::OutsideEngine> outside_engines(const std::vector<std::vector<std::string>>& groups) {
  std::vector<gui::OutsideEngine> engines;
  for (const Player& player : usable(parse_players(groups, {}), "--engine")) {
    if (std::ranges::count(engines, player.name, &gui::OutsideEngine::name) > 0) {
      throw UsageError("--engine: two engines are named " + quote(player.name));
    }
    engines.push_back(outside_engine(player));
  }
  return engines;
}

std::optional<fs::path> tournament_folder(const std::vector<std::string>& operands) {
  if (operands.empty()) return std::nullopt;
  if (operands.size() > 1) throw UsageError("name at most one tournament folder");
  if (!fs::is_regular_file(fs::path(operands[0]) / kGamesFileName)) {
    throw std::runtime_error(
        fmt::format("{} is not a tournament folder: it has no {}", operands[0], kGamesFileName));
  }
  return fs::canonical(operands[0]);
}

std::optional<fs::path> library_folder(const std::string& chosen) {
  if (chosen.empty()) {
    const Result<fs::path> home = user_data_folder();
    return home ? std::optional(*home / "library") : std::nullopt;
  }
  if (fs::exists(chosen) && !fs::is_directory(chosen))
    throw UsageError("--library: " + chosen + " is not a folder");
  return resolved(chosen);
}

}  // namespace

int run_gui(const Arguments& arguments) {
  std::uint16_t port = kDefaultPort;
  bool no_browser = false;
  std::string library;
  std::vector<std::vector<std::string>> engines;
  std::vector<std::string> operands;
  Flags flags(
      "gui [DIR] [options]",
      "Serves a board to this machine's browser, until Ctrl-C. DIR is a tournament whose games to browse.");
  flags.integer("port N", port, 0, 65535, "the port on 127.0.0.1; 0 takes any free one");
  flags.toggle("no-browser", no_browser, "only print the address");
  flags.text("library DIR", library, "where games and progress are kept, in place of your data folder");
  flags.groups("engine KEY=VALUE...", engines, "another UGI engine to offer: cmd, args, dir, name, option.X");
  flags.operands(operands);
  if (!flags.parse(arguments)) return kExitDone;

  const gui::ServerOptions options{outside_engines(engines), tournament_folder(operands),
                                   library_folder(library)};
  Result<std::unique_ptr<gui::Transport>> transport = gui::Transport::listen(port);
  if (!transport) throw std::runtime_error(transport.error().message + "; choose another with --port");
  gui::Server server((*transport)->port(), options);

  fmt::print("{}\n", server.address());
  std::fflush(stdout);
  fmt::print(stderr, "The board is at that address. Ctrl-C stops it.\nGames are kept in {}.\n",
             options.library ? escape_controls(options.library->string())
                             : "the browser, since there is no home folder");
  if (!no_browser) {
    const Status opened = open_in_browser(server.one_time_address());
    if (!opened) fmt::print(stderr, "Open it yourself, since {}.\n", opened.error().message);
  }
  (*transport)->run([&server](const gui::HttpRequest& request) { return server.respond(request); });
  return kExitDone;
}

}  // namespace ringside::cli
