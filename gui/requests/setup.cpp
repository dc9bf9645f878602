// What the page needs to know before it starts.

#include <array>

#include "engine/options.h"
#include "gui/requests/limits.h"
#include "gui/requests/request.h"
#include "review/review.h"

namespace ringside::gui {
namespace {

using nlohmann::json;

json answer_setup(const json& /*request*/, const Context& context) {
  json engines = json::array({kBuiltInEngineName});
  for (const std::string& name : context.venue.outside_engines) engines.push_back(name);
  const auto& tournament = context.venue.tournament;
  return {{"engines", engines},
          {"tournament", tournament ? json(tournament->name) : json()},
          {"markerSupply", kMarkerSupply},
          {"winningScore",
           {{"standard", Rules{Variant::kStandard}.winning_score()},
            {"blitz", Rules{Variant::kBlitz}.winning_score()}}},
          {"blunderLoss", kBlunderLoss},
          {"defaultHash", kDefaultHashMebibytes},
          {"limits",
           {{"messageBytes", kMaxMessageBytes},
            {"hash", kMaxHashMebibytes},
            {"threads", kMaxThreads},
            {"level", kMaxLevel}}}};
}

constexpr std::array kSetupRequests = {
    Request{"setup", answer_setup},
};

}  // namespace

std::span<const Request> setup_requests() { return kSetupRequests; }

}  // namespace ringside::gui
