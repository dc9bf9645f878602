// Reviewing games, and judging a second try at a blunder.

#include "review/review.h"

#include <algorithm>
#include <array>

#include "engine/rules/position_string.h"
#include "gui/requests/game_json.h"
#include "gui/requests/limits.h"
#include "gui/requests/request.h"
#include "records/turn_notation.h"
#include "review/json.h"
#include "review/lesson.h"

namespace ringside::gui {
namespace {

using nlohmann::json;

ReviewSettings settings_for(const json& request, const Context& context) {
  return {.threads = std::clamp(request.value("threads", 1), 1, kMaxThreads),
          .on_progress = [&context](double share) { context.report_progress(share); },
          .stop = context.stop};
}

json answer_review(const json& request, const Context& context) {
  const Record record = record_from(request.at("game"));
  return review_json(
      record, review_game(record.game, settings_for(request, context), record.opening_length).or_throw());
}

std::vector<Action> turn_from(const Position& before, const json& actions, Partial partial) {
  TurnBuilder turn(before);
  for (const json& token : actions) turn.add(parse_action(token.get<std::string>()).or_throw()).or_throw();
  return turn.finish(partial).or_throw();
}

json answer_retry(const json& request, const Context& context) {
  const auto text = [&request](const char* key) { return request.at(key).get<std::string>(); };
  const Position before =
      parse_position(text("position"), {parse_variant(text("variant")).or_throw()}).or_throw();
  const Retry retry{.before = before,
                    .blunder = turn_from(before, request.at("blunder"), Partial::kAllowed),
                    .best = turn_from(before, request.at("best"), Partial::kRefused),
                    .tried = turn_from(before, request.at("tried"), Partial::kRefused)};
  const RetryOutcome outcome = judge_retry(retry, settings_for(request, context)).or_throw();
  return {{"isGood", outcome.is_good}, {"message", outcome.message}};
}

constexpr std::array kReviewRequests = {
    Request{"review", answer_review},
    Request{"retry", answer_retry},
};

}  // namespace

std::span<const Request> review_requests() { return kReviewRequests; }

}  // namespace ringside::gui
