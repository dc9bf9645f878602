#include <nlohmann/json.hpp>

#include "match/report.h"

namespace ringside {
namespace {

using Json = nlohmann::ordered_json;

void add(Json& object, const Tally& tally) {
  object["wins"] = tally.wins;
  object["draws"] = tally.draws;
  object["losses"] = tally.losses;
}

// With no games to go by, a figure is null.
void add(Json& object, const std::string& name, const Interval& interval, bool is_known = true) {
  object[name] = is_known ? Json(interval.value) : Json();
  object[name + "_margin"] = is_known ? Json(interval.margin()) : Json();
  object[name + "_interval"] = is_known ? Json{interval.low, interval.high} : Json();
}

void add(Json& object, const Encounter& encounter) {
  const EloEstimate estimate = estimate_elo(encounter.pairs, encounter.weight);
  const bool is_known = pair_count(encounter.pairs) > 0;
  object["pentanomial"] = encounter.pairs;
  add(object, "elo", estimate.elo, is_known);
  add(object, "nelo", estimate.normalised_elo, is_known);
  object["los"] = is_known ? Json(estimate.superiority) : Json();
}

void add(Json& object, const LadderRating& rating) {
  object["level"] = rating.nearest + 1;
  add(object, "elo", rating.elo);
  object["beyond"] =
      rating.beyond == Beyond::kNeither ? Json() : Json(rating.beyond == Beyond::kBelow ? "below" : "above");
}

Json engines_of(const Standings& standings) {
  const std::vector<Interval> ratings = standings.ratings();
  Json engines;
  for (std::size_t player = 0; player < ratings.size(); ++player) {
    if (!standings.takes_part(player)) continue;
    const PlayerTotals& totals = standings.players()[player];
    Json& engine = engines[engines.size()];
    engine["name"] = standings.tournament().players[player].name;
    add(engine, totals.tally);
    engine["forfeits"] = totals.forfeits;
    engine["time_ms"] = totals.time_used.count();
    add(engine, "rating", ratings[player], totals.tally.games() > 0);
  }
  return engines;
}

Json pairings_of(const Standings& standings) {
  Json pairings = Json::array();
  for (const Encounter& encounter : standings.encounters()) {
    if (!standings.takes_part(encounter.second)) continue;
    Json& pairing = pairings[pairings.size()];
    pairing["engine"] = standings.tournament().players[encounter.first].name;
    pairing["opponent"] = standings.tournament().players[encounter.second].name;
    add(pairing, standings.between(encounter.first, encounter.second));
    add(pairing, encounter);
  }
  return pairings;
}

Json sprt_of(const Standings& standings) {
  const Sprt& sprt = *standings.tournament().sprt;
  return {{"model", to_string(sprt.model)},
          {"elo0", sprt.elo0},
          {"elo1", sprt.elo1},
          {"alpha", sprt.alpha},
          {"beta", sprt.beta},
          {"llr", standings.llr()},
          {"llr_bounds", {sprt.lower_bound(), sprt.upper_bound()}},
          {"verdict", to_string(standings.verdict())}};
}

}  // namespace

std::string json_report(const Standings& standings) {
  Json report;
  if (const std::optional<LadderRating> rating = standings.ladder_rating()) add(report, *rating);
  report["games"] = standings.games();
  report["scheduled"] = standings.schedule().game_count();
  report["missing"] = standings.missing();
  report["repeated"] = standings.duplicates();
  report["exact_repeats"] = standings.exact_repeats();
  report["pairs_left_out"] = standings.pairs_left_out();
  report["changes"] = standings.changes();
  report["engines"] = engines_of(standings);
  for (std::size_t kind = 0; kind < kMatchEndingNames.size(); ++kind) {
    report["endings"][std::string(kMatchEndingNames[kind])] = standings.endings()[kind];
  }
  add(report["white"], standings.white());
  if (standings.players().size() == 2) add(report, standings.encounters().front());
  if (standings.tournament().sprt) report["sprt"] = sprt_of(standings);
  report["pairings"] = pairings_of(standings);
  return report.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace ringside
