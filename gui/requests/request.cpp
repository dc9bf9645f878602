#include "gui/requests/request.h"

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

#include "engine/options.h"
#include "gui/requests/limits.h"
#include "platform/text.h"
#include "review/review.h"

namespace ringside::gui {
namespace {

using nlohmann::json;

// What the page needs to know before it starts.
json answer_setup(const json& /*request*/, const Context& context) {
  json engines = json::array({kBuiltInEngineName});
  for (const OutsideEngine& engine : context.options.engines) engines.push_back(engine.name);
  const auto& tournament = context.options.tournament;
  const auto& library = context.options.library;
  return {{"engines", engines},
          {"tournament", tournament ? json(tournament->filename().string()) : json()},
          {"library", library ? json(library->string()) : json()},
          {"markerSupply", kMarkerSupply},
          {"winningScore",
           {{"standard", Rules{Variant::kStandard}.winning_score()},
            {"blitz", Rules{Variant::kBlitz}.winning_score()}}},
          {"blunderLoss", kBlunderLoss},
          {"defaultHash", kDefaultHashMebibytes},
          {"limits",
           {{"messageBytes", kMaxMessageBytes},
            {"libraryBytes", kMaxLibraryMessageBytes},
            {"hash", kMaxHashMebibytes},
            {"threads", kMaxThreads},
            {"level", kMaxLevel}}}};
}

constexpr Request kSetupRequest{"setup", answer_setup};

std::string reply_text(const char* kind, json content) {
  return json{{kind, std::move(content)}}.dump(-1, ' ', false, json::error_handler_t::replace);
}

}  // namespace

const Request* find_request(std::string_view name) {
  if (name == kSetupRequest.name) return &kSetupRequest;
  for (const auto family :
       {position_requests, record_requests, explorer_requests, review_requests, puzzle_requests}) {
    for (const Request& request : family()) {
      if (request.name == name) return &request;
    }
  }
  return nullptr;
}

void serve_request(const Request& request, std::string_view message, const ServerOptions& options,
                   const std::stop_token& stop, const Reply& reply) {
  const Context context{options, stop,
                        [&reply](json progress) { reply(reply_text("progress", std::move(progress))); }};
  try {
    const json body = request.body == Request::Body::kBytes ? json(message) : json::parse(message);
    reply(reply_text("answer", request.answer(body, context)));
  } catch (const json::exception&) {
    reply(reply_text("error", fmt::format("the {} request is malformed", request.name)));
  } catch (const std::exception& error) {
    reply(reply_text("error", error.what()));
  }
}

void serve_request(std::string_view name, std::string_view message, const ServerOptions& options,
                   const std::stop_token& stop, const Reply& reply) {
  if (const Request* request = find_request(name))
    return serve_request(*request, message, options, stop, reply);
  reply(reply_text("error", "there is no request " + quote(name)));
}

}  // namespace ringside::gui
