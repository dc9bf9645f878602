#include <fmt/format.h>

#include <cstdio>
#include <iostream>

#include "cli/engine_flags.h"
#include "cli/flags.h"
#include "cli/position_flags.h"
#include "engine/engine.h"
#include "engine/rules/game.h"
#include "engine/rules/legality.h"
#include "engine/rules/movegen.h"
#include "platform/lines.h"
#include "platform/text.h"
#include "protocol/ugi/picture.h"
#include "records/writer.h"
#include "review/review.h"
#include "review/threat.h"

namespace ringside::cli {
namespace {

constexpr std::size_t kLongestLine = 4096;

constexpr std::string_view kHelp =
    "(W) and (B) are rings, w and b are markers, and [ ] shows the last move. Type one of:\n"
    "  e5      place a ring        moves   list the legal actions\n"
    "  e5-e8   move a ring         hint    ask the engine\n"
    "  xe2-e6  remove a row        undo    take back your last action\n"
    "  xe5     remove a ring       quit    leave the game\n"
    "  pass    when you must       threat  what the opponent would do, and who can flip what\n";

bool is_person(const std::string& player, const std::string& flag) {
  const std::string kind = to_lower(player);
  if (kind != "person" && kind != "human" && kind != "engine") {
    throw UsageError(flag + " must be person or engine, not " + quote(player));
  }
  return kind != "engine";
}

class TerminalGame {
 public:
  TerminalGame(const Position& start, PerSide<bool> people, Engine& engine, const Limits& limits)
      : game_(start), people_(people), engine_(engine), limits_(limits) {}

  void play() {
    const bool anyone_plays = people_[Side::kWhite] || people_[Side::kBlack];
    if (anyone_plays) fmt::print("{}", kHelp);
    draw();
    while (!quit_ && !game_.position().is_over()) {
      if (people_[game_.position().actor()]) {
        ask_person();
      } else {
        make(best_action());
      }
    }
    if (!game_.actions().empty())
      fmt::print("The game:\n{}", write_record({game_}, RecordFormat::kActions).or_throw());
  }

 private:
  void draw() const {
    fmt::print("\n");
    const Action last = game_.actions().empty() ? Action() : game_.actions().back();
    for (const std::string& line : ugi::draw_position(game_.position(), last)) fmt::print("{}\n", line);
    std::fflush(stdout);
  }

  Action best_action() {
    engine_.set_position(game_.position());
    return engine_.search(limits_).or_throw().best();
  }

  void make(Action action) {
    fmt::print("{} plays {}\n", side_name(game_.position().actor()), to_string(action));
    game_.play(action).or_throw();
    draw();
  }

  void ask_person() {
    fmt::print("{}> ", side_name(game_.position().actor()));
    std::fflush(stdout);
    const std::optional<TextLine> line = lines_.next(std::cin);
    if (!line) {
      quit_ = true;
      fmt::print("\n");
    } else if (line->is_too_long) {
      fmt::print("The line is over {} bytes long.\n", kLongestLine);
    } else if (const std::string_view text = trim(line->text); !text.empty()) {
      obey(to_lower(text));
    }
  }

  void obey(const std::string& text) {
    if (text == "quit") {
      quit_ = true;
    } else if (text == "help") {
      fmt::print("{}", kHelp);
    } else if (text == "undo") {
      undo();
    } else if (text == "hint") {
      fmt::print("The engine would play {}\n", to_string(best_action()));
    } else if (text == "threat") {
      Analyser analyser("", {});
      fmt::print("{}\n{}", threat_text(find_threat(game_.position(), analyser, kDefaultReviewNodes)),
                 flippable_text(game_.position()));
    } else if (text == "moves") {
      const ActionList actions = legal_actions(game_.position());
      fmt::print("{}\n", to_string({actions.begin(), actions.end()}));
    } else if (const Result<Action> action = parse_legal_action(game_.position(), text)) {
      make(*action);
    } else {
      fmt::print("{}\n", action.error().message);
    }
  }

  // Back to before a person's last action, and so past the engine's reply.
  void undo() {
    Game earlier = game_;
    while (!earlier.actions().empty()) {
      earlier.keep_first(earlier.actions().size() - 1);
      if (!people_[earlier.position().actor()]) continue;
      game_ = earlier;
      return draw();
    }
    fmt::print("There is nothing to undo\n");
  }

  Game game_;
  PerSide<bool> people_;
  Engine& engine_;
  Limits limits_;
  LineSplitter lines_{kLongestLine};
  bool quit_ = false;
};

}  // namespace

int run_play(const Arguments& arguments) {
  std::string white = "person";
  std::string black = "engine";
  int level = kMaxLevel;
  int move_time = 500;
  std::uint64_t seed = 0;
  Flags flags("play [options]", "Plays a game in the terminal.");
  flags.text("white WHO", white, "person or engine");
  flags.text("black WHO", black, "person or engine");
  flags.integer("level N", level, 1, kMaxLevel, "the engine's strength, from 1 to 20");
  flags.integer("movetime MS", move_time, 0, 86'400'000, "the engine's time for each action");
  PositionFlags position_flags(flags);
  flags.integer("seed N", seed, 0, INT64_MAX,
                "repeats the choices of a level below 20; 0 picks a fresh seed");
  EngineFlags engine_flags(flags);
  if (!flags.parse(arguments)) return kExitDone;

  const PerSide<bool> people{{is_person(white, "--white"), is_person(black, "--black")}};
  const Position start = position_flags.position();
  Engine engine;
  engine.set_option("Level", std::to_string(level)).or_throw();
  engine.set_option("Seed", std::to_string(seed)).or_throw();
  engine_flags.prepare(engine);
  TerminalGame(start, people, engine, {.move_time = Milliseconds(move_time)}).play();
  return kExitDone;
}

}  // namespace ringside::cli
