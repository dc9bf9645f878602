// Reading, writing and listing games.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <sstream>
#include <stdexcept>

#include "gui/requests/game_json.h"
#include "gui/requests/limits.h"
#include "gui/requests/request.h"
#include "platform/files.h"
#include "platform/host.h"
#include "records/reader.h"
#include "records/stored_game.h"
#include "records/writer.h"

namespace ringside::gui {
namespace {

using nlohmann::json;

// The games of an answer, and the first few reasons for leaving some out.
struct Listing {
  json games = json::array();
  json errors = json::array();

  void note(const std::string& error) {
    if (errors.size() < kMaxListedErrors) errors.push_back(error);
  }
};

// `DefaultVariant` is for records that do not state theirs. A message that is a file has no room for it.
template <Variant DefaultVariant>
json answer_read(const json& request, const Context& context) {
  std::istringstream input(request.get<std::string>());
  RecordReader reader(input, "",
                      {.variant = DefaultVariant,
                       .encoding = "",
                       .encoding_advice = "choose the file's encoding under Import"});
  Listing listing;
  while (const std::optional<Result<Record>> record = reader.next()) {
    if (should_stop(context.stop)) break;
    if (listing.games.size() == kMaxListedGames) {
      listing.errors.push_back(fmt::format("only the first {} games are listed", kMaxListedGames));
      break;
    }
    if (*record) {
      listing.games.push_back(describe(**record));
      for (const std::string& warning : reader.warnings()) listing.note(warning);
    } else {
      listing.note(record->error().message);
    }
  }
  return {{"games", listing.games}, {"errors", listing.errors}};
}

json answer_write(const json& request, const Context& /*context*/) {
  const RecordFormat format = parse_record_format(request.at("format").get<std::string>()).or_throw();
  return write_record(record_from(request.at("game")), format).or_throw();
}

json answer_tournament(const json& request, const Context& context) {
  if (!context.options.tournament) throw std::runtime_error("the server was started without a tournament");
  const auto first = request.at("first").get<std::size_t>();
  const auto count = std::min(request.at("count").get<std::size_t>(), kMaxListedGames);
  // Read afresh each time, since the tournament may still be running.
  std::ifstream input = open_input((*context.options.tournament / kGamesFileName).string()).or_throw();
  StoredGameReader reader(input);
  Listing listing;
  std::size_t total = 0;
  while (const std::optional<Result<StoredGame>> game = reader.next()) {
    if (should_stop(context.stop)) break;
    if (!*game) {
      listing.note(fmt::format("{}, {}", kGamesFileName, game->error().message));
    } else if (total++ >= first && listing.games.size() < count) {
      listing.games.push_back(describe(record_of(**game)));
    }
  }
  return {{"games", listing.games}, {"errors", listing.errors}, {"total", total}};
}

constexpr std::array kRecordRequests = {
    Request{"read", answer_read<Variant::kStandard>, Request::Body::kBytes},
    Request{"read-blitz", answer_read<Variant::kBlitz>, Request::Body::kBytes},
    Request{"write", answer_write},
    Request{"tournament", answer_tournament},
};

}  // namespace

std::span<const Request> record_requests() { return kRecordRequests; }

}  // namespace ringside::gui
