#include "gui/server/offer.h"

#include <fmt/format.h>

#include <fstream>
#include <stdexcept>

#include "records/stored_game.h"

namespace ringside::gui {
namespace {

void visit_games(const std::filesystem::path& folder, const TournamentSource::Visitor& visit) {
  std::ifstream input(folder / kGamesFileName, std::ios::binary);
  if (!input) throw std::runtime_error(fmt::format("cannot read the tournament's {}", kGamesFileName));
  StoredGameReader reader(input);
  while (const std::optional<Result<StoredGame>> read = reader.next()) {
    const bool wants_more = *read
                                ? visit(record_of(**read))
                                : visit(Error{fmt::format("{}, {}", kGamesFileName, read->error().message)});
    if (!wants_more) return;
  }
}

}  // namespace

Venue venue_for(const Offer& offer) {
  Venue venue;
  for (const OutsideEngine& engine : offer.engines) venue.outside_engines.push_back(engine.name);
  if (offer.tournament) {
    venue.tournament = {offer.tournament->filename().string(),
                        [folder = *offer.tournament](const auto& visit) { visit_games(folder, visit); }};
  }
  return venue;
}

}  // namespace ringside::gui
