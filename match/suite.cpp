#include "match/suite.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <limits>
#include <map>
#include <nlohmann/json.hpp>
#include <span>
#include <sstream>

#include "engine/rules/legality.h"
#include "engine/rules/position_string.h"
#include "platform/files.h"
#include "platform/lines.h"
#include "platform/text.h"
#include "report/table.h"
#include "review/puzzles.h"

extern "C" const char ringside_suite_strategy_1_data[];
extern "C" const std::size_t ringside_suite_strategy_1_size;

namespace ringside {
namespace {

constexpr std::size_t kLongestSuiteLine = 4096;
constexpr std::size_t kMostSuitePositions = 100'000;
constexpr int kHighestGrade = 1'000'000;
// Each costs the engine's whole timeout.
constexpr int kMostSilences = 3;
constexpr std::size_t kMostMissesListed = 10;

// "POSITION bm e5-e8 e5-e9; grade 3; id name;". As in chess's EPD, an unknown operation is passed over.
SuitePosition parse_suite_line(std::string_view line) {
  constexpr std::size_t kPositionFields = 5;
  const std::vector<std::string_view> fields = split_words(line.substr(0, line.find(';')));
  const std::string_view last =
      fields.empty() ? line.substr(0, 0) : fields[std::min(fields.size(), kPositionFields) - 1];
  const auto end = static_cast<std::size_t>(last.data() + last.size() - line.data());

  std::map<std::string, std::string> operations;
  std::istringstream rest{std::string(line.substr(end))};
  for (std::string operation; std::getline(rest, operation, ';');) {
    // A value in quotes may have semicolons.
    const std::vector<std::string_view> words = split_words(operation);
    const bool is_quoted = words.size() > 1 && words[1].starts_with('"');
    for (std::string more; is_quoted && std::ranges::count(operation, '"') == 1; operation += ';' + more) {
      if (!std::getline(rest, more, ';')) throw std::runtime_error("a quote is not closed");
    }
    const std::string_view text = trim(operation);
    const std::size_t space = std::min(text.find_first_of(" \t"), text.size());
    std::string_view value = trim(text.substr(space));
    if (value.size() > 1 && value.starts_with('"') && value.ends_with('"'))
      value = value.substr(1, value.size() - 2);
    const std::string name = to_lower(text.substr(0, space));
    if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos)
      throw std::runtime_error(quote(name) + " is no operation: write a plain word, a space and its value");
    if (!name.empty() && !operations.emplace(name, value).second)
      throw std::runtime_error(quote(name) + " is given twice");
  }

  const Rules rules{operations.contains("variant") ? parse_variant(to_lower(operations["variant"])).or_throw()
                                                   : Variant::kStandard};
  SuitePosition entry{.position = parse_position(line.substr(0, end), rules).or_throw(),
                      .id = operations["id"]};
  for (const std::string_view token : split_words(operations["bm"]))
    entry.best.push_back(parse_legal_action(entry.position, token).or_throw());
  if (entry.best.empty()) throw std::runtime_error("'bm' and a right action must follow the position");
  if (operations.contains("grade"))
    entry.grade = static_cast<int>(parse_integer(operations["grade"], "grade", 0, kHighestGrade).or_throw());
  return entry;
}

// As `ringside puzzles` writes it.
SuitePosition parse_puzzle_line(std::string_view line) try {
  const auto fields = nlohmann::json::parse(line);
  const Rules rules{parse_variant(fields.value("variant", "standard")).or_throw()};
  SuitePosition entry{.position = parse_position(fields.at("position").get<std::string>(), rules).or_throw()};
  entry.best = {
      parse_legal_action(entry.position, fields.at("solution").at(0).get<std::string>()).or_throw()};
  if (fields.contains("level"))
    entry.grade =
        static_cast<int>(parse_integer(fields["level"].dump(), "level", 0, kHighestGrade).or_throw());
  return entry;
} catch (const nlohmann::json::exception&) {
  throw std::runtime_error("a puzzle must be a line of JSON with a 'position' and a 'solution'");
}

// Follows the first action of an engine's best line through its `info`.
class ChoiceWatcher {
 public:
  explicit ChoiceWatcher(std::chrono::steady_clock::time_point started = {}) : started_(started) {}

  void take(Channel channel, std::string_view line) {
    const auto now = std::chrono::steady_clock::now();
    if (channel == Channel::kSent && after_keyword(line, "go")) *this = ChoiceWatcher(now);
    if (channel != Channel::kReceived || !after_keyword(line, "info")) return;
    std::vector<std::string_view> words = split_words(line);
    words.erase(std::ranges::find(words, "string"), words.end());
    const auto after = [&](std::string_view field) {
      const auto found = std::ranges::find(words, field);
      return words.end() - found < 2 ? std::string_view() : found[1];
    };
    const auto number = [&](std::string_view field, std::optional<std::int64_t> otherwise) {
      const Result<std::int64_t> value =
          parse_integer(after(field), field, 0, std::numeric_limits<std::int64_t>::max());
      return value ? std::optional(*value) : otherwise;
    };
    if (number("multipv", 1) != 1) return;
    latest_ = {now - started_, number("nodes", latest_.nodes), number("depth", latest_.depth)};
    const Result<Action> action = parse_action(after("pv"));
    if (action) choices_.emplace_back(*action, latest_);
  }

  // From when its choice was always right. If it never said so, that is the whole search.
  SearchEffort effort_for(const std::vector<Action>& best, std::chrono::nanoseconds whole_time) const {
    SearchEffort effort{whole_time, latest_.nodes, latest_.depth};
    for (auto choice = choices_.rbegin();
         choice != choices_.rend() && std::ranges::count(best, choice->first) > 0; ++choice)
      effort = choice->second;
    return effort;
  }

 private:
  std::chrono::steady_clock::time_point started_;
  SearchEffort latest_;
  std::vector<std::pair<Action, SearchEffort>> choices_;
};

struct SuiteScore {
  std::size_t positions = 0;
  std::size_t solved = 0;
  // Of those that were solved.
  std::vector<double> times;
  std::vector<double> nodes;

  void add(const SuiteAnswer& answer) {
    ++positions;
    if (!answer.is_right()) return;
    ++solved;
    times.push_back(answer.effort.time.count());
    if (answer.effort.nodes) nodes.push_back(static_cast<double>(*answer.effort.nodes));
  }
};

struct SuiteScores {
  explicit SuiteScores(const std::vector<SuiteAnswer>& answers) {
    for (const SuiteAnswer& answer : answers) {
      all.add(answer);
      if (answer.asked->grade) by_grade[*answer.asked->grade].add(answer);
    }
  }

  SuiteScore all;
  std::map<int, SuiteScore> by_grade;
};

std::optional<double> median_of(std::vector<double> values) {
  if (values.empty()) return std::nullopt;
  std::ranges::sort(values);
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

template <typename T>
nlohmann::ordered_json json_or_null(const std::optional<T>& value) {
  return value ? nlohmann::ordered_json(*value) : nlohmann::ordered_json();
}

}  // namespace

bool SuiteAnswer::is_right() const { return played && std::ranges::count(asked->best, *played) > 0; }

std::vector<SuitePosition> read_suite(std::istream& input, const std::string& name) {
  std::vector<SuitePosition> suite;
  LineSplitter lines(kLongestSuiteLine, LineEnds::kFeedOrReturn);
  try {
    while (const std::optional<TextLine> line = lines.next(input)) {
      if (line->is_too_long)
        throw std::runtime_error(fmt::format("the line is over {} bytes long", kLongestSuiteLine));
      const std::string_view text = trim(line->text);
      // A board has ten slashes, and a damaged one has most of them.
      const bool is_title = suite.empty() && std::ranges::count(text, '/') < 3 && !text.starts_with('{');
      if (text.empty() || text.starts_with('#') || is_title) continue;
      if (suite.size() == kMostSuitePositions)
        throw std::runtime_error(fmt::format("a suite may have at most {} positions", kMostSuitePositions));
      suite.push_back(text.starts_with('{') ? parse_puzzle_line(text) : parse_suite_line(text));
      if (suite.back().id.empty()) suite.back().id = std::to_string(lines.line_number());
    }
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("{}:{}: {}", name, lines.line_number(), error.what()));
  }
  if (suite.empty())
    throw std::runtime_error(name + " holds no position; a line is like 'POSITION bm e5-e8;'");
  return suite;
}

std::vector<SuitePosition> load_suite(const std::string& name) {
  if (name == kDefaultSuite) {
    std::vector<SuitePosition> suite;
    for (const Puzzle& puzzle : shipped_puzzles())
      suite.push_back(
          {puzzle.position, {puzzle.solution.front()}, puzzle.level, std::to_string(suite.size() + 1)});
    return suite;
  }
  if (name == "builtin:strategy") {
    std::istringstream text(std::string(ringside_suite_strategy_1_data, ringside_suite_strategy_1_size));
    return read_suite(text, name);
  }
  if (name.starts_with("builtin:"))
    throw std::runtime_error("the built-in suites are builtin:wins and builtin:strategy, not " + quote(name));
  if (std::error_code ignored; std::filesystem::is_directory(name, ignored))
    throw std::runtime_error(name + " is a folder, and a suite is one file");
  std::ifstream file = open_input(name).or_throw();
  return read_suite(file, name);
}

std::vector<SuiteAnswer> solve_suite(const std::vector<SuitePosition>& suite, const Player& player,
                                     Observers observers,
                                     const std::function<void(std::size_t)>& on_progress) {
  ChoiceWatcher watcher;
  observers.on_line = [&watcher](Channel channel, std::string_view line) { watcher.take(channel, line); };
  const std::unique_ptr<Client> client = make_client(player, std::move(observers));
  const TimeControl& time = player.time;
  const Request request{.limits = {.move_time = time.move_time, .depth = time.depth, .nodes = time.nodes},
                        .patience = time.move_time.value_or(Milliseconds{}) + time.timeout};
  const auto fault = [&](const std::exception& cause) {
    return std::runtime_error(fmt::format("engine {} {}", quote(player.name), cause.what()));
  };

  std::vector<SuiteAnswer> answers;
  int silences = 0;
  for (const SuitePosition& entry : suite) {
    SuiteAnswer& answer = answers.emplace_back(SuiteAnswer{&entry});
    bool is_ready = false;
    try {
      client->begin_game(entry.position.rules().variant, entry.position.actor());
      is_ready = true;
      const Answer given = client->act(Game(entry.position), request);
      const Status legal = check_legal(entry.position, given.actions.front());
      if (legal) answer.played = given.actions.front();
      if (!legal) answer.failure = legal.error().message;
      answer.effort = watcher.effort_for(entry.best, given.time);
      silences = 0;
    } catch (const Forfeit& forfeit) {
      client->abandon();
      const bool never_started = !is_ready && answers.size() == 1;
      if (never_started || (forfeit.kind() == Forfeit::Kind::kTime && ++silences == kMostSilences))
        throw fault(forfeit);
      answer.failure = forfeit.what();
    } catch (const Refusal& refusal) {
      throw fault(refusal);
    } catch (const Interrupted&) {
      client->abandon();
      throw;
    }
    on_progress(answers.size());
  }
  return answers;
}

std::string suite_text(const std::vector<SuiteAnswer>& answers) {
  const SuiteScores scores(answers);
  TextTable table({"Grade", "Positions", "Solved", "Share", "Median ms", "Median nodes"}, "lr");
  const auto add = [&](const std::string& label, const SuiteScore& score) {
    const std::optional<double> time = median_of(score.times);
    const std::optional<double> nodes = median_of(score.nodes);
    table.add({label, std::to_string(score.positions), std::to_string(score.solved),
               fmt::format("{:.1f}%",
                           100 * static_cast<double>(score.solved) / static_cast<double>(score.positions)),
               time ? fmt::format("{:.1f}", *time) : "-", nodes ? fmt::format("{:.0f}", *nodes) : "-"});
  };
  for (const auto& [grade, score] : scores.by_grade) add(std::to_string(grade), score);
  add("All", scores.all);

  std::vector<const SuiteAnswer*> missed;
  for (const SuiteAnswer& answer : answers) {
    if (!answer.is_right()) missed.push_back(&answer);
  }
  if (missed.empty()) return table.text();
  // A failure, or else an easy miss, is what an author wants to see first.
  std::ranges::stable_sort(missed, {}, [](const SuiteAnswer* each) {
    return std::pair(each->failure.empty(), each->asked->grade);
  });
  TextTable misses({"Missed", "Right", "Played", "Position"}, "l");
  for (const SuiteAnswer* each : std::span(missed).first(std::min(missed.size(), kMostMissesListed))) {
    misses.add({each->asked->id, to_string(each->asked->best),
                each->played ? to_string(*each->played) : each->failure, to_string(each->asked->position)});
  }
  const std::size_t more = missed.size() - misses.size();
  return table.text() + '\n' + misses.text() +
         (more > 0 ? fmt::format("and {} more, which --json lists\n", more) : "");
}

std::string suite_json(const std::vector<SuiteAnswer>& answers) {
  using Object = nlohmann::ordered_json;
  const auto with_score = [](Object object, const SuiteScore& score) {
    object["positions"] = score.positions;
    object["solved"] = score.solved;
    object["median_time_ms"] = json_or_null(median_of(score.times));
    object["median_nodes"] = json_or_null(median_of(score.nodes));
    return object;
  };
  const SuiteScores scores(answers);
  Object report = with_score(Object::object(), scores.all);
  report["grades"] = Object::array();
  for (const auto& [grade, score] : scores.by_grade)
    report["grades"].push_back(with_score({{"grade", grade}}, score));
  for (const SuiteAnswer& answer : answers) {
    Object best = Object::array();
    for (const Action action : answer.asked->best) best.push_back(to_string(action));
    report["results"].push_back({{"id", answer.asked->id},
                                 {"position", to_string(answer.asked->position)},
                                 {"grade", json_or_null(answer.asked->grade)},
                                 {"best", best},
                                 {"played", answer.played ? Object(to_string(*answer.played)) : Object()},
                                 {"solved", answer.is_right()},
                                 {"time_ms", answer.played ? Object(answer.effort.time.count()) : Object()},
                                 {"nodes", json_or_null(answer.effort.nodes)},
                                 {"depth", json_or_null(answer.effort.depth)},
                                 {"failure", answer.played ? Object() : Object(answer.failure)}});
  }
  return report.dump(2, ' ', false, Object::error_handler_t::replace) + '\n';
}

}  // namespace ringside
