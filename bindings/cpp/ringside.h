// Ringside, an engine for YINSH, as a library: the rules, the search, and arrays for learning. This header
// and records.h, which adds game records and pictures, are the whole of its stable interface.
//
// Actions ("e5", "e5-e8", "xe2-e6", "xe5", "pass"), position strings and options are written as in UGI.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace ringside::api {

std::string version();

// A call that throws this has changed nothing.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

enum class Side { kWhite, kBlack };
enum class Outcome { kNone, kWhiteWins, kBlackWins, kDraw };

// What the side that acts has to do.
enum class Phase { kPlace, kMove, kRemoveRow, kRemoveRing, kPass, kOver };
enum class Piece { kEmpty, kWhiteMarker, kBlackMarker, kWhiteRing, kBlackRing };

// Every action has a fixed index. Points are in order of column and then of row: a2, a3, ... k10.
//      0 to   84  placements
//     85 to 1932  ring moves, in order of their start and then of their end
//   1933 to 2055  rows, in order of their lower end and then of the other
//   2056 to 2140  removals of a ring
//           2141  the pass
inline constexpr int kActionCount = 2142;

int action_index(std::string_view action);
std::string action_token(int index);

// The names of the 85 points, in order.
std::vector<std::string> points();

// Symmetries 0 to 5 turn the board by that many sixths, anticlockwise. 6 to 11 first exchange columns and
// rows.
inline constexpr int kSymmetries = 12;

// A point is transformed as the placement on it.
std::string transform_action(std::string_view action, int symmetry);

// An observation is a position as the side that acts sees it: bytes by plane, then column, then row. a2 is
// [plane][0][1]. The planes:
//   0, 1     its rings and its markers
//   2, 3     the opponent's rings and markers
//   4        the points of the board
// Each of the others has one value in all of its cells:
//   5 to 8   1 if it must place a ring; move a ring or pass; remove a row; remove a ring
//   9        1 if it makes the next placement, ring move or pass
//   10, 11   the rings that it, and the opponent, must still score to win
//   12       the markers that are left
inline constexpr int kPlaneCount = 13;
inline constexpr int kPlaneWidth = 11;
inline constexpr std::size_t kObservationSize = std::size_t{kPlaneCount} * kPlaneWidth * kPlaneWidth;

// A moment in a game. It never changes, is cheap to copy, and may be shared between threads.
class Position {
 public:
  // The empty board of the standard game.
  Position();
  // A variant is "standard" or "blitz".
  explicit Position(std::string_view text, std::string_view variant = "standard");
  static Position start(std::string_view variant);
  // With no move operations, no Position is ever hollow.
  Position(const Position&) = default;
  Position& operator=(const Position&) = default;

  std::string text() const;
  std::string variant() const;
  // A side may act several times running. In a finished game, it is the side that would have moved next.
  Side actor() const;
  Phase phase() const;
  Outcome outcome() const;
  // "rings", "markers" or "blocked"; empty until the game is over.
  std::string ending() const;
  int score(Side side) const;
  int markers_left() const;
  Piece at(std::string_view point) const;
  std::vector<std::string> points_with(Piece piece) const;

  // Both are in the same order, and empty in a finished game.
  std::vector<std::string> legal_actions() const;
  std::vector<int> legal_indices() const;
  Position after(std::string_view action) const;
  Position after(int index) const;
  Position transformed(int symmetry) const;

  // Fills kObservationSize bytes.
  void write_observation(std::uint8_t* observation) const;
  // Fills kActionCount flags, which are true for the legal actions.
  void write_mask(bool* mask) const;

  // These may differ between releases. The key is the same for all of a position's images.
  std::size_t hash() const;
  std::uint64_t canonical_key() const;
  // The variant counts; the way to the position does not.
  bool operator==(const Position& other) const;
  bool operator!=(const Position& other) const { return !(*this == other); }

 private:
  friend struct PositionAccess;
  struct State;
  explicit Position(std::shared_ptr<const State> state);
  std::shared_ptr<const State> state_;
};

// Asked every few milliseconds or more often, on the calling thread, whether long work should end. If it
// throws, the work ends and throws the same.
using StopCheck = std::function<bool()>;

// A search ends at the first limit that it meets. With none, it ends when it is stopped or has nothing left
// to search.
struct Limits {
  std::optional<int> depth;
  std::optional<std::uint64_t> nodes;
  std::optional<std::chrono::milliseconds> move_time;
  std::optional<std::chrono::milliseconds> clock;  // of the side that acts
  std::chrono::milliseconds increment{0};          // for each action
  std::vector<std::string> actions{};              // those to choose among; empty for all
  StopCheck should_stop{};                         // unlike Engine::stop(), it cannot reach a later search
};

// Chances in thousandths, which add up to 1000.
struct Chances {
  int win = 0;
  int draw = 0;
  int loss = 0;
};

// One of the best actions, and the play expected after it. Scores are for the side that acts.
struct Line {
  std::vector<std::string> actions;  // never empty
  int centipoints = 0;               // 100 is an expected result of 75%
  std::optional<int> mate;           // actions to a proven end; negative for the loser
  int depth = 0;
  double expected_result = 0;  // from 0, a sure loss, to 1, a sure win
  Chances chances;
};

// What a tree search knows of one action.
struct Branch {
  std::string action;
  std::uint64_t visits = 0;
  double prior = 0;  // they add up to 1
  double expected_result = 0;
};

struct Report {
  std::vector<Line> lines;  // best first, up to MultiPV of them; none in a finished game
  std::uint64_t nodes = 0;
  std::chrono::microseconds time{0};
  std::vector<Branch> branches;  // best first; only with Search at mcts or uct
  bool stopped = false;          // whether it was asked to stop
};

// One thread at a time uses an Engine, but stop() may come from any. Engines share nothing. One that
// is idle when the process forks works in the child too.
class Engine {
 public:
  // Starts at the empty board.
  Engine();
  ~Engine();
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;

  // Setting Variant empties the board.
  void set_option(std::string_view name, std::string_view value);
  // Empties the board, and forgets earlier searches.
  void new_game();
  void set_position(std::string_view position);
  void play(std::string_view action);

  const Position& position() const;
  Outcome outcome() const { return position().outcome(); }

  // Searches the engine's position, or else `root` under its own variant, and plays nothing. `on_progress`
  // may call only stop(). If it throws, the search ends and throws the same.
  Report search(const Limits& limits, const std::function<void(const Report&)>& on_progress = {},
                const std::optional<Position>& root = {});

  // Makes the running search return. With none running, the next one returns at once, with a legal action;
  // but new_game(), set_position() and play() drop a stop that is waiting, as one that came too late.
  void stop();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// Judges many positions. One thread at a time uses an Evaluator.
class Evaluator {
 public:
  // An empty path is the embedded network.
  explicit Evaluator(const std::string& network_file = {});
  ~Evaluator();
  Evaluator(const Evaluator&) = delete;
  Evaluator& operator=(const Evaluator&) = delete;

  // Expected results for the side that acts, each of which depends only on its position and on `nodes`. At 0
  // nodes it is the network's static value, once any removals that are due are made in the best way.
  // Otherwise it is that of a fresh alpha-beta search with Hash at 16. After a stop, the missing ones are
  // NaN. No more threads are used than the machine has.
  std::vector<double> evaluate(const std::vector<Position>& positions, std::uint64_t nodes = 0,
                               int threads = 1, const StopCheck& should_stop = {});

 private:
  struct State;
  std::unique_ptr<State> state_;
};

struct TreeSettings {
  double exploration = 1.25;  // PUCT's constant, for results from 0 to 1
  double noise = 0;           // the share of the root's priors that is Dirichlet noise
  double noise_alpha = 0.3;
  int leaves_per_game = 1;  // in each batch
  std::uint64_t seed = 0;   // 0 for fresh ones
};

// Values are for the side that acts. A finished game has only its expected result.
struct TreeResult {
  int action = -1;                // the index of one drawn at the temperature
  std::vector<std::string> line;  // the best action, and the play expected after it
  double expected_result = 0;
  std::optional<int> mate;  // actions to a proven end; negative for the loser
};

// PUCT on many games at once, for the caller's own network. One thread at a time uses a TreeSearch.
//
//   search.begin(positions, 800);
//   while (const std::size_t count = search.find_leaves()) {
//     search.observe(observations, masks);
//     ... the network fills values and priors for `count` leaves ...
//     search.judge(values, priors);
//   }
//   const std::vector<TreeResult> results = search.results();
class TreeSearch {
 public:
  explicit TreeSearch(const TreeSettings& settings = {});
  ~TreeSearch();
  TreeSearch(const TreeSearch&) = delete;
  TreeSearch& operator=(const TreeSearch&) = delete;

  // Each position takes over what is known of it from the one that had its place in the last search. It may
  // be called at any time; with no positions, it forgets everything.
  void begin(const std::vector<Position>& positions, std::uint64_t simulations);
  std::size_t size() const;

  // How many leaves wait to be judged; 0 when the search is over.
  std::size_t find_leaves();
  // An entry for each leaf. Either array may be null.
  void observe(std::uint8_t* observations, bool* masks) const;
  // For each leaf, its expected result and kActionCount priors. Those of the legal actions are scaled to add
  // up to 1, and the others are not read.
  void judge(const float* values, const float* priors);

  // An entry for each game, at any time; either array may be null. An action is drawn in proportion to its
  // visits to the power 1 / temperature, and at 0, the default, it is the best one. `visits` gets
  // kActionCount numbers for each game. Those to an action that is proven worse than another count for the
  // others.
  std::vector<TreeResult> results(const double* temperatures = nullptr, std::int64_t* visits = nullptr);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// Many games that advance together. Each array has an entry for each game; one to be filled may be null.
class Environment {
 public:
  // A game for each start, to which it goes back whenever it ends. A seed of 0 picks fresh ones.
  explicit Environment(const std::vector<Position>& starts, std::uint64_t seed = 0);
  ~Environment();
  Environment(const Environment&) = delete;
  Environment& operator=(const Environment&) = delete;

  std::size_t size() const;
  std::vector<Position> positions() const;
  void observe(std::uint8_t* observations, bool* masks, Side* actors) const;
  // With this seed, a new Environment draws what this one would draw next.
  std::uint64_t seed() const;

  void reset();
  // The game goes on from there, and keeps its start.
  void set_position(std::size_t game, const Position& position);
  // Plays the action with the given index in each game. The reward is for the side that played it: 1 if the
  // game ends in its win, -1 if in its loss, and otherwise 0. Returns the last positions of the games that
  // ended, in their order.
  std::vector<Position> step(const std::int64_t* actions, float* rewards, bool* ended);
  // Draws a legal action for each game, uniformly, and plays nothing.
  void draw_random_actions(std::int64_t* actions);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// Where samples go: arrays with an entry for each. Any may be null. Values are for the side that acts.
struct SampleArrays {
  std::uint8_t* observations = nullptr;
  bool* masks = nullptr;
  Position* positions = nullptr;
  std::int64_t* actions = nullptr;  // the index of the one played
  std::int64_t* best = nullptr;     // the index of the search's choice; -1 if the file does not say
  float* values = nullptr;        // the search's expected result, on the scale that the network is fitted to
  float* results = nullptr;       // of the game: 1, 0.5 or 0
  bool* exploratory = nullptr;    // whether the action was drawn at random
  std::int64_t* games = nullptr;  // the game's number in its run
};

// Runs of a few games are read in a random order, and their samples are mixed in a buffer.
struct Shuffle {
  std::size_t buffer = 0;  // in samples; 0 keeps the stored order, and holds one game at a time
  std::uint64_t seed = 0;  // 0 picks a fresh one
};

// Reads files of `ringside selfplay`, one sample for each action.
class SampleReader {
 public:
  explicit SampleReader(const std::filesystem::path& file);
  // To shuffle, it first looks through the files, and throws if one is damaged.
  SampleReader(const std::vector<std::filesystem::path>& files, const Shuffle& shuffle);
  ~SampleReader();
  SampleReader(const SampleReader&) = delete;
  SampleReader& operator=(const SampleReader&) = delete;

  // Fills up to `count` entries, and returns how many; 0 at the end. A last game that a kill cut short is
  // passed over. A damaged one throws, once all the samples before it have been returned.
  std::size_t read(std::size_t count, const SampleArrays& arrays);
  // How many samples the files hold, up to any damage. It looks through them.
  std::uint64_t count() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace ringside::api

template <>
struct std::hash<ringside::api::Position> {
  std::size_t operator()(const ringside::api::Position& position) const { return position.hash(); }
};
