#include "protocol/ugi/replies.h"

#include <fmt/format.h>

namespace ringside::ugi {
namespace {

std::string score_text(const Score& score, Bound bound = Bound::kExact) {
  const char* suffix = bound == Bound::kExact ? "" : bound == Bound::kLower ? " lowerbound" : " upperbound";
  if (score.mate) return fmt::format("mate {}{}", *score.mate, suffix);
  return fmt::format("cp {}{}", score.centipoints, suffix);
}

std::uint64_t nodes_per_second(std::uint64_t nodes, std::chrono::microseconds time) {
  const double seconds = std::max(1e-6, std::chrono::duration<double>(time).count());
  return static_cast<std::uint64_t>(static_cast<double>(nodes) / seconds);
}

}  // namespace

std::string option_line(const OptionInfo& option) {
  constexpr std::array kTypeNames = {"spin", "check", "combo", "string"};
  std::string line =
      fmt::format("option name {} type {} default {}", option.name, kTypeNames[static_cast<int>(option.type)],
                  option.default_value.empty() ? "<empty>" : option.default_value);
  if (option.type == OptionInfo::Type::kSpin) line += fmt::format(" min {} max {}", option.min, option.max);
  if (option.type == OptionInfo::Type::kCombo) {
    for (const std::string_view choice : option.choices) line += fmt::format(" var {}", choice);
  }
  return line;
}

std::vector<std::string> info_lines(const SearchReport& report) {
  std::vector<std::string> lines;
  lines.reserve(report.lines.size());
  for (const Line& line : report.lines) {
    lines.push_back(
        fmt::format("info depth {} seldepth {} multipv {} score {} wdl {} {} {} nodes {} nps {} hashfull {} "
                    "time {} pv {}",
                    line.depth, line.selective_depth, lines.size() + 1, score_text(line.score, line.bound),
                    line.chances.win, line.chances.draw, line.chances.loss, report.nodes,
                    nodes_per_second(report.nodes, report.time), report.hash_permille,
                    report.time.count() / 1000, to_string(line.actions)));
  }
  if (report.proof) lines.insert(lines.begin(), "info string " + to_string(*report.proof));
  return lines;
}

std::string info_line(const BotReport& report, std::chrono::microseconds time) {
  std::string line = "info";
  if (report.depth) line += fmt::format(" depth {}", *report.depth);
  if (report.score) line += " score " + score_text(*report.score);
  return line + fmt::format(" nodes {} nps {} time {} pv {}", report.nodes,
                            nodes_per_second(report.nodes, time), time.count() / 1000,
                            to_string(report.actions));
}

std::string best_move_line(const SearchReport& report, bool with_ponder) {
  std::string line = "bestmove " + to_string(report.best());
  if (with_ponder && !report.lines.empty() && report.lines.front().actions.size() > 1) {
    line += " ponder " + to_string(report.lines.front().actions[1]);
  }
  return line;
}

std::vector<std::string> help_lines() {
  return {
      "ugi                                     name the engine and list its options",
      "isready                                 answer readyok",
      "uginewgame                              forget earlier searches",
      "setoption name N value V                set an option",
      "position startpos|fen P [moves A...]    set the position",
      "moves A...                              play actions: e5, e5-e8, xe2-e6, xe5, pass",
      "go [LIMIT...]                           search: p1time p2time p1inc p2inc movestogo movetime",
      "                                        depth nodes infinite ponder searchmoves",
      "go mate N [LIMIT...]                    prove a win, loss or draw within N actions",
      "go perft N                              count the sequences of N actions",
      "stop, ponderhit                         answer now; the expected action was played",
      "query p1turn|gameover|result|moves|fen  ask about the position",
      "query after A...                        the position after these actions",
      "d                                       draw the board",
      "help, quit                              this list; leave",
  };
}

}  // namespace ringside::ugi
