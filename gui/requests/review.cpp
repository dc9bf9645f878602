// Reviews, a player's habits, and lessons. page/review/requests.js has the shapes of the messages.

#include "review/review.h"

#include <algorithm>
#include <array>
#include <map>
#include <stdexcept>

#include "engine/rules/position_string.h"
#include "gui/requests/game_json.h"
#include "gui/requests/limits.h"
#include "gui/requests/request.h"
#include "platform/text.h"
#include "records/filter.h"
#include "records/turn_notation.h"
#include "records/writer.h"
#include "review/habits.h"
#include "review/json.h"
#include "review/lesson.h"
#include "review/text.h"

namespace ringside::gui {
namespace {

using nlohmann::json;

constexpr std::size_t kMostLessons = 500;

ReviewSettings settings_for(const json& request, const Context& context) {
  return {.threads = std::clamp(request.value("threads", 1), 1, kMaxThreads),
          .on_progress = [&context](double share) { context.report_progress(share); },
          .stop = context.stop};
}

json answer_review(const json& request, const Context& context) {
  const Record record = record_from(request.at("game"));
  ReviewSettings settings = settings_for(request, context);
  settings.is_graded = true;
  return review_json(record, review_game(record.game, settings, record.opening_length).or_throw());
}

json answer_annotate(const json& request, const Context& /*context*/) {
  const Record record = record_from(request.at("game"));
  const Review review = review_from_json(record.game, request.at("review")).or_throw();
  return write_record(annotated(record, review), RecordFormat::kOfficial).or_throw();
}

// Whole reviews of a library would not fit in a message, so the page sends each turn's loss and mark alone.
// The lines of what this gives are empty.
void read_outline(const json& outline, ReviewedGame& game) {
  const Game& played = game.record.game = game_in(outline, "position");
  game.review.engine = outline.at("engine").get<std::string>();
  if (outline.contains("grades")) game.review.grades = grades_from_json({{"grades", outline.at("grades")}});
  for (const Turn& turn : turns_of(played)) {
    const std::size_t index = game.review.turns.size();
    const json& loss = outline.at("losses").at(index);
    game.review.turns.push_back({.turn = turn,
                                 .best = {.value = loss.is_null() ? 0 : loss.get<double>()},
                                 .played = {.value = 0},
                                 .is_book = loss.is_null()});
  }
  for (const auto& [name, indices] : outline.at("marks").items()) {
    for (const json& index : indices)
      game.review.turns.at(index.get<std::size_t>()).mark = mark_from_json(name);
  }
}

// Each game's `number` is its index in the request. A damaged review counts as none.
std::vector<ReviewedGame> games_in(const json& request) {
  std::vector<ReviewedGame> games;
  for (const json& each : request.at("games")) {
    ReviewedGame game{.number = games.size()};
    try {
      if (each.contains("review")) read_outline(each.at("review"), game);
    } catch (const std::exception&) {
      game = {.number = games.size()};
    }
    game.record.names = {{each.at("white").get<std::string>(), each.at("black").get<std::string>()}};
    game.record.date = each.value("date", "");
    game.record.time = each.value("time", "");
    game.record.declared_outcome = parse_result(each.value("result", "*")).value_or(Outcome::kNone);
    games.push_back(std::move(game));
  }
  return games;
}

json describe_turns(std::vector<GameTurn> turns) {
  turns.resize(std::min(turns.size(), kMostLessons));
  json list = json::array();
  for (const GameTurn& each : turns) {
    const Turn& turn = each.review().turn;
    std::size_t action_count = 0;
    for (const TurnReview& earlier : std::span(each.game->review.turns).first(each.index + 1))
      action_count += earlier.turn.actions.size();
    list.push_back({{"game", each.game->number},
                    {"index", each.index},
                    {"number", each.number()},
                    {"actionCount", action_count},
                    {"side", to_lower(side_name(turn.side()))},
                    {"variant", to_string(turn.before.rules().variant)},
                    {"position", to_string(turn.before)},
                    {"played", to_long_form(turn)}});
  }
  return list;
}

json answer_players(const json& request, const Context& /*context*/) {
  const std::vector<ReviewedGame> games = games_in(request);
  const Habits habits(games, "");
  const std::string wanted = name_key(request.at("player").get<std::string>());
  json players = json::array();
  for (const Habits::Player& player : habits.players) {
    json indices = json::array();
    for (const std::size_t each : player.appearances) {
      const Habits::Appearance& appearance = habits.history[each];
      const ReviewedGame& game = *appearance.game;
      if (game.record.names[appearance.side].empty()) continue;
      if (indices.empty() || indices.back() != game.number) indices.push_back(game.number);
    }
    if (indices.empty()) continue;
    players.push_back(
        {{"name", player.name}, {"games", indices}, {"isWanted", name_key(player.name) == wanted}});
  }
  return players;
}

// Figures of two engines cannot be compared, so those of the one with the most reviews are given.
std::string commonest_engine(const std::vector<ReviewedGame>& games, const std::string& present) {
  std::map<std::string, int> counts;
  std::string commonest = present;
  for (const ReviewedGame& game : games) {
    if (!game.review.turns.empty()) ++counts[game.review.engine];
  }
  int most = counts[present];
  for (const auto& [engine, count] : counts) {
    if (count <= most) continue;
    commonest = engine;
    most = count;
  }
  return commonest;
}

json answer_habits(const json& request, const Context& /*context*/) {
  const auto player = request.at("player").get<std::string>();
  GameFilter filter;
  filter.set_player(player);
  if (const std::string results = request.value("results", ""); !results.empty())
    filter.set_results(results).or_throw();
  std::vector<ReviewedGame> games = games_in(request);
  std::erase_if(games, [&](const ReviewedGame& game) { return !filter.passes(game.record); });

  const std::string present = engine_of({}).or_throw();
  const std::string engine = commonest_engine(games, present);
  json to_review = json::array();
  int reviewed = 0;
  int left_out = 0;
  for (ReviewedGame& game : games) {
    // The level is fitted to the present engine's grades.
    if (game.review.engine != present) game.review.grades.reset();
    if (!game.review.grades) to_review.push_back(game.number);
    if (game.review.turns.empty()) continue;
    ++(game.review.engine == engine ? reviewed : left_out);
    if (game.review.engine != engine) game.review = {};
  }

  Habits habits(games, player);
  std::erase_if(habits.history, [](const Habits::Appearance& each) { return each.tally.turns() == 0; });
  std::vector<GameTurn> lessons = lesson_turns(games, player);
  sort_worst_first(lessons);
  return {{"games", games.size()},
          {"phaseNames", kGamePhaseNames},
          {"reviewed", reviewed},
          {"leftOut", left_out},
          {"isPresentEngine", engine == present},
          {"toReview", to_review},
          {"figures", games.empty() ? json() : json(habits_json(habits))},
          {"highestLevel", kHighestEstimatedLevel},
          {"trendGames", Habits::kTrendGames},
          {"worst", describe_turns(habits.worst)},
          {"lessons", describe_turns(lessons)}};
}

json answer_findings(const json& request, const Context& /*context*/) {
  const std::vector<ReviewedGame> games = games_in(request);
  const Review& review = games.at(0).review;
  const std::vector<std::size_t> worst = worst_turns(review);
  return {{"isPresentEngine", review.engine == engine_of({}).or_throw()},
          {"worst", worst.empty() ? json() : json(worst.front())},
          {"lessons", describe_turns(lesson_turns(games, ""))}};
}

Turn turn_in(const json& request, const char* key, Partial partial) {
  const Position before = position_in(request, "position");
  return {before, parse_turn(before, request.at(key).get<std::string>(), partial).or_throw()};
}

// The page hands back the lesson that it was given.
TurnReview lesson_in(const json& request) {
  return turn_from_json(turn_in(request, "played", Partial::kAllowed), request.at("lesson"));
}

json describe_judged(const TurnReview& turn, const std::string& message) {
  return {{"turn", json(turn_json(turn, 0))},
          {"isGood", is_good(turn)},
          {"message", message},
          {"answer", lesson_answer(turn)}};
}

json answer_lesson(const json& request, const Context& context) {
  const TurnReview lesson =
      prepare_lesson(turn_in(request, "played", Partial::kAllowed),
                     turn_in(request, "best", Partial::kRefused).actions, settings_for(request, context))
          .or_throw();
  return describe_judged(lesson, lesson_introduction(lesson));
}

json answer_hint(const json& request, const Context& /*context*/) {
  std::vector<Action> so_far;
  for (const json& token : request.at("soFar"))
    so_far.push_back(parse_action(token.get<std::string>()).or_throw());
  return lesson_hint(lesson_in(request), so_far);
}

json answer_retry(const json& request, const Context& context) {
  const TurnReview lesson = lesson_in(request);
  TurnBuilder tried(lesson.turn.before);
  for (const json& token : request.at("tried"))
    tried.add(parse_action(token.get<std::string>()).or_throw()).or_throw();
  const TurnReview attempt =
      judge_attempt(lesson, tried.finish(Partial::kRefused).or_throw(), settings_for(request, context))
          .or_throw();
  return describe_judged(attempt, lesson_verdict(lesson, attempt));
}

constexpr std::array kReviewRequests = {
    Request{"review", answer_review},   Request{"findings", answer_findings},
    Request{"players", answer_players}, Request{"habits", answer_habits},
    Request{"lesson", answer_lesson},   Request{"hint", answer_hint},
    Request{"retry", answer_retry},     Request{"annotate", answer_annotate},
};

}  // namespace

std::span<const Request> review_requests() { return kReviewRequests; }

}  // namespace ringside::gui
