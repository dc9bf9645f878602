// Reviewing games.

#include "engine/analysis/review.h"

#include <array>

#include "gui/requests/game_json.h"
#include "gui/requests/request.h"
#include "records/turn_notation.h"

namespace ringside::gui {
namespace {

using nlohmann::json;

json answer_review(const json& request, const Context& context) {
  ReviewSettings settings;
  settings.stop = context.stop;
  settings.on_progress = [&context](std::size_t done, std::size_t turns) {
    context.report_progress(static_cast<double>(done) / static_cast<double>(turns));
  };
  const Review review = review_game(record_from(request.at("game")).game, settings).or_throw();

  json turns = json::array();
  for (const TurnReview& turn : review.turns) {
    turns.push_back({{"mark", to_string(turn.mark)},
                     {"loss", turn.loss()},
                     {"best", to_long_form(turn.best)},
                     {"line", tokens(turn.line)},
                     {"white", turn.white_chances()}});
  }
  const auto accuracy = [&review](Side side) {
    return review.accuracy[side] ? json(*review.accuracy[side]) : json();
  };
  return {{"turns", turns},
          {"accuracy", {{"white", accuracy(Side::kWhite)}, {"black", accuracy(Side::kBlack)}}}};
}

constexpr std::array kRequests = {
    Request{"review", answer_review},
};

}  // namespace

std::span<const Request> review_requests() { return kRequests; }

}  // namespace ringside::gui
