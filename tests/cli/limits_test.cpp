// Both sides of the limits in docs/limits.md, with 1 GiB of memory. At a limit a command must show that it
// works.
#include <gmock/gmock.h>

#include <cstdint>
#include <string>

#include "tests/helpers/files.h"
#include "tests/helpers/patterns.h"
#include "tests/helpers/program.h"

namespace ringside::test {
namespace {

struct Limit {
  const char* name;
  std::int64_t value;
  const char* command;  // for Bash, with the size in $n
  const char* accepted;
  const char* refused = "must be .* to |from .* to ";
};

// Its arguments are a folder, the program, the samples and the size.
constexpr const char* kShellFunctions = R"(
cd "$1" && ln -s "$2" program && samples=$3 n=$4
[[ $OSTYPE != linux* ]] || ulimit -v 1048576
ringside() { ./program "$@"; echo "status $?"; }
pad() { printf %s "$1" && head -c $(($2 - ${#1})) /dev/zero | tr '\0' "${3:- }"; }
ugi() { printf '%s\n' "$@" | ringside; }
convert() { ringside convert - --to actions; }
# For work that would take days: waits until a file has over $2 bytes, or the command has ended.
begins() {
  ./program "${@:3}" &
  until (($(cat "$1" 2>/dev/null | wc -c) > $2)); do kill -0 $! 2>/dev/null && sleep 0.02 || return; done
  kill -9 $! && echo begun
}
engines='--out out --each cmd=./program option.Hash=1 --engine nodes=1 --engine'
match() { ringside match $engines "$@"; }
match_begins() { begins out/games.jsonl 0 match $engines "$@"; }
# One action is left in these games, so that no budget can take long.
nearly_over() { ./program convert "$samples/records/game.actions" --to actions | sed 's/ [^ ]*$//'; }
short_match() { nearly_over >book && match "$@" --rounds 1 --book book; }
over='4/7/8/9/10/9/10/9/8/WW3BB/BBB1 w 3 0 -'
samples() { ./program selfplay --games 100 --nodes 0 --out games >/dev/null; }
chatty_match() {
  echo "read -r _; $1; echo ugiok; exec ./program" >engine.sh && match cmd=bash args=engine.sh nodes=1 --rounds 1
}
tournament() { cp "$samples"/tournament-1/* . && chmod u+w ./*.json*; }
)";

constexpr std::int64_t kMiB = 1 << 20;
constexpr std::int64_t kMillion = 1'000'000;
constexpr std::int64_t kBillion = 1000 * kMillion;
constexpr const char* kDone = "status 0";
constexpr const char* kAnswers = "bestmove [a-k]";
constexpr const char* kBegun = "begun";

const Limit kLimits[] = {
    // Protocols
    {"UgiLine", kMiB, "pad isready $n | ringside", "readyok", "longer than"},
    {"Hash", kMiB, R"(ugi "setoption name Hash value $n" isready)", "cannot allocate"},
    {"Threads", 1024, R"(ugi "setoption name Threads value $n" isready)", "readyok"},
    {"MultiPV", 128, R"(ugi "setoption name MultiPV value $n" "go depth 1")", "multipv 85"},
    {"MoveOverhead", 5000, R"(ugi "setoption name MoveOverhead value $n" "go p1time 1")", kAnswers},
    {"Level", 20, R"(ugi "setoption name Level value $n" "go depth 1")", kAnswers},
    {"MoveTime", 1000 * kBillion, R"(ugi "go movetime $n" stop)", kAnswers},
    {"Clock", 1000 * kBillion, R"(ugi "go p1time $n" stop)", kAnswers},
    {"Increment", 1000 * kBillion, R"(ugi "go p1time 1 p1inc $n" stop)", kAnswers},
    {"Depth", kMillion, R"(ugi "go depth $n" stop)", kAnswers},
    {"MovesToGo", kMillion, R"(ugi "go p1time 1 movestogo $n")", kAnswers},
    {"GoPerft", 64, R"(ugi "position fen $over" "go perft $n")", "nodes 0"},
    {"RefereeLine", 4096, R"(pad "2 5 10" $n | ringside col333)", kDone, "4096"},
    {"Col333Clock", kMillion, R"(echo "2 5 $n" | ringside col333)", kDone},
    {"CodinGameTurns", kMillion,
     "{ echo 1; echo 11; for size in 4 7 8 9 10 9 10 9 8 7 4; do pad '' $size .; echo; done; echo $n; } |"
     "ringside codingame",
     kDone},
    {"EngineLine", kMiB, "pad '' $n x >noise && chatty_match 'cat noise; echo'", kDone, "forfeit"},
    {"EngineOutput", 32 * kMiB,
     "yes $(pad '' 999 x) | head -c $((n - 7)) >noise && chatty_match 'cat noise; echo'", kDone, "forfeit"},

    // Files. Those of the right size and no sense are read far enough to say so.
    {"RecordLine", kMiB, "pad 'f6 e5' $n | convert", kDone, "over the limit"},
    {"RecordGame", kMiB, R"({ echo '[White "A"]'; pad '' $((n - 12)) '\n'; echo 1 f6; } | convert)", kDone,
     "over the limit"},
    {"Title", 999, "{ yes title | head -n $n; echo f6 e5; } | convert", kDone, "no game found"},
    {"Variations", 100, "{ pad 1.f6 $((n + 4)) '('; pad '' $n ')'; } | convert", kDone, "limit of 100"},
    {"SgfNesting", 100, "{ pad '(;GM[24]' $((n + 7)) '('; pad '' $n ')'; } | convert", kDone, "100"},
    {"Network", 32 * kMiB, "pad '' $n >net && ugi 'setoption name EvalFile value net'",
     "not a Ringside network", "larger than"},
    {"Checkpoint", 32 * kMiB, "samples; pad '' $n >old && ringside train games --out net --from old",
     "not a Ringside", "larger than"},
    {"StoredGame", 65536,
     R"sh(tournament; { pad "$(head -n 1 games.jsonl)" $n; echo; } >new; mv new games.jsonl; ringside report .)sh",
     kDone, "bytes long"},
    {"Manifest", kMiB,
     R"sh(tournament; pad "$(cat tournament.json)" $n >new; mv new tournament.json; ringside report .)sh",
     kDone, "bytes long|larger than"},
    {"Openings", 250'000, "yes f6 e5 | head -n $n >book && match nodes=1 --rounds 1 --book book", kDone,
     "over 250000"},
    {"SuiteLine", 4096,
     R"(pad '4/7/8/9/10/9/10/9/8/7/4 w 0 0 - bm e5' $n >suite && ringside suite suite --engine cmd=./program nodes=1)",
     kDone, "over 4096"},
    {"SuitePositions", 100'000,
     "yes '4/7/8/9/10/9/10/9/8/7/4 w 0 0 - bm e5' | head -n $n >suite && ringside suite suite --engine "
     "cmd=false",
     "engine 'false' exited", "at most 100000"},

    // The command line
    {"Anchor", 100'000,
     R"(printf '[White "a"]\n[Black "b"]\n[Result "1-0"]\n1.e5' | ringside ratings - --anchor a=$n)", kDone},
    {"Perft", 64, R"(ringside perft --depth $n --position "$over")", kDone},
    {"Bench", 40, "ringside bench --depth $n --playouts 1", kDone},
    {"Play", 86'400'000, "ringside play --movetime $n --white person --black person", kDone},
    {"CodinGameTime", 3'600'000, "ringside codingame --turn-time $n", kDone},
    {"BookCount", 250'000, "ringside book --count $n --length 1 --nodes 1", "gave no new"},
    {"BookLength", 60, "ringside book --count 1 --nodes 1 --length $n", "gave no new|status 0"},
    {"Analyze", 1000 * kBillion, R"(echo "fen $over moves" | ringside analyze - --nodes $n)", kDone},
    {"SelfplayGames", kBillion, "begins games 100 selfplay --out games --nodes 0 --games $n", kBegun},
    {"SelfplayNodes", kBillion, "begins games 0 selfplay --out games --games 1 --nodes $n", kBegun},
    {"SelfplayThreads", 1024, "ringside selfplay --out games --games 1024 --nodes 0 --threads $n", kDone},
    {"Epochs", 10'000, "samples; begins net.checkpoint 0 train games --out net --epochs $n", kBegun},
    {"Batch", kMillion, "samples; ringside train games --out net --epochs 1 --batch $n", kDone},
    {"TrainThreads", 256, "samples; ringside train games --out net --epochs 1 --threads $n", kDone},
    {"RateRounds", kMillion,
     "begins out/games.jsonl 0 rate --engine cmd=./program nodes=1 --out out --rounds $n", kBegun},
    {"Rounds", 50 * kMillion, "match_begins nodes=1 --rounds $n", kBegun},
    {"Engines", 64, "match_begins nodes=1 $(yes -- --engine nodes=1 | head -n $((n - 2))) --rounds 1", kBegun,
     "ringside match:"},
    {"Shards", 100'000, "match nodes=1 --rounds 1 --shard 1/$n", kDone},
    {"OpeningLength", 1000, "match nodes=1 --rounds 1 --book-length $n", kDone},
    {"SprtBound", 200, "match nodes=1 --rounds 1 --sprt elo0=0 elo1=$n", kDone},
    // The crowd's engines linger, and then forfeit by leaving.
    {"Concurrency", 1024,
     "ringside match --engine name=a --engine name=b --each cmd=sleep args=1 nodes=1 --rounds 512 --out out "
     "--concurrency $n; wc -l <out/games.jsonl",
     "status 0\n *1024"},
    {"EngineName", 100, "match nodes=1 name=$(pad '' $n n) --rounds 1", kDone, "ringside match:"},
    {"EngineClock", kMillion, "short_match tc=$n+0", kDone},
    {"EngineTime", kBillion, "short_match movetime=$n", kDone},
    {"EngineNodes", kMillion* kBillion, "short_match nodes=$n", kDone},
    {"EngineDepth", 1000, "short_match depth=$n", kDone},
};

std::string try_size(const Limit& limit, std::int64_t size) {
  const TemporaryFolder folder;
  const std::string script = std::string(kShellFunctions) + "{ " + limit.command + "; } 2>&1";
  Program shell({"-c", script, "bash", folder / ".", program_path(), source_path("tests/samples").string(),
                 std::to_string(size)},
                "bash");
  return shell.finish().output;
}

class EachLimit : public testing::TestWithParam<Limit> {};

TEST_P(EachLimit, HoldOnBothSides) {
  needs_posix("Bash");
  const Limit& limit = GetParam();
  EXPECT_THAT(try_size(limit, limit.value),
              testing::AllOf(ContainsPattern(limit.accepted), testing::Not(ContainsPattern(limit.refused))));
  EXPECT_THAT(try_size(limit, limit.value + 1),
              testing::AllOf(ContainsPattern(limit.refused), ContainsPattern("status [012]\n|^ringside ")));
}

void PrintTo(const Limit& limit, std::ostream* stream) { *stream << limit.name; }

INSTANTIATE_TEST_SUITE_P(Limits, EachLimit, testing::ValuesIn(kLimits), testing::PrintToStringParamName());

}  // namespace
}  // namespace ringside::test
