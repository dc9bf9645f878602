#include "gui/server/requests.h"

#include <fmt/core.h>

#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "engine/analysis/review.h"
#include "engine/options.h"
#include "engine/rules/position_string.h"
#include "gui/requests/limits.h"
#include "match/store/game_reader.h"
#include "match/store/stored_game.h"
#include "protocol/ugi/replies.h"
#include "records/turn_notation.h"
#include "records/writer.h"

namespace ringside::gui {
namespace {

using nlohmann::json;

struct Call {
  const std::string& message;
  const Offer& offer;
  Link& link;
};

void send(Link& link, const char* kind, json content) {
  link.send(json{{kind, std::move(content)}}.dump(-1, ' ', false, json::error_handler_t::replace));
}

json tokens(const std::vector<Action>& actions) {
  json list = json::array();
  for (const Action action : actions) list.push_back(to_string(action));
  return list;
}

json describe(const Record& record) {
  return {{"names", {{"white", record.names[Side::kWhite]}, {"black", record.names[Side::kBlack]}}},
          {"variant", to_string(record.game.start().rules().variant)},
          {"start", to_string(record.game.start())},
          {"actions", tokens(record.game.actions())},
          {"result", ugi::kResultNames.at(static_cast<std::size_t>(record.outcome()))},
          {"termination", record.termination()}};
}

Record record_from(const json& game) {
  const auto text = [](const json& value) { return value.get<std::string>(); };
  const Rules rules{parse_variant(text(game.at("variant"))).or_throw()};
  Record record{Game(parse_position(text(game.at("start")), rules).or_throw())};
  for (const json& token : game.at("actions"))
    record.game.play(parse_action(text(token)).or_throw()).or_throw();
  record.names = {{text(game.at("names").at("white")), text(game.at("names").at("black"))}};
  const auto* result = std::ranges::find(ugi::kResultNames, text(game.at("result")));
  if (result == ugi::kResultNames.end()) throw std::runtime_error("the game has an unknown result");
  record.declared_outcome = static_cast<Outcome>(result - ugi::kResultNames.begin());
  record.declared_termination = text(game.at("termination"));
  return record;
}

// The games of an answer, and the first few reasons for leaving some out.
struct Listing {
  json games = json::array();
  json errors = json::array();

  void note(const std::string& error) {
    if (errors.size() < kMaxListedErrors) errors.push_back(error);
  }
};

json answer_setup(const Call& call) {
  json engines = json::array({kBuiltInEngineName});
  for (const OutsideEngine& engine : call.offer.engines) engines.push_back(engine.name);
  const auto& tournament = call.offer.tournament;
  return {{"engines", engines},
          {"tournament", tournament ? json(tournament->filename().string()) : json()},
          {"markerSupply", kMarkerSupply},
          {"winningScore",
           {{"standard", Rules{Variant::kStandard}.winning_score()},
            {"blitz", Rules{Variant::kBlitz}.winning_score()}}},
          {"blunderLoss", kBlunderLoss},
          {"limits",
           {{"messageBytes", kMaxMessageBytes},
            {"hash", kMaxHashMebibytes},
            {"threads", kMaxThreads},
            {"level", kMaxLevel}}}};
}

json answer_read(const Call& call) {
  std::istringstream input(call.message);
  GameReader reader(input, "record");
  Listing listing;
  while (const std::optional<Result<Record>> record = reader.next()) {
    if (call.link.closing().stop_requested()) break;
    if (listing.games.size() == kMaxListedGames) {
      listing.errors.push_back(fmt::format("only the first {} games are listed", kMaxListedGames));
      break;
    }
    if (*record) {
      listing.games.push_back(describe(**record));
    } else {
      listing.note(record->error().message);
    }
  }
  return {{"games", listing.games}, {"errors", listing.errors}};
}

json answer_write(const Call& call) {
  const json request = json::parse(call.message);
  const RecordFormat format = parse_record_format(request.at("format").get<std::string>()).or_throw();
  return write_record(record_from(request.at("game")), format).or_throw();
}

// The file is read afresh each time, since the tournament may still be running.
json answer_tournament(const Call& call) {
  if (!call.offer.tournament) throw std::runtime_error("the server was started without a tournament");
  const json request = json::parse(call.message);
  const auto first = request.at("first").get<std::size_t>();
  const auto count = std::min(request.at("count").get<std::size_t>(), kMaxListedGames);
  std::ifstream input(*call.offer.tournament / kGamesFileName, std::ios::binary);
  if (!input) throw std::runtime_error(fmt::format("cannot read the tournament's {}", kGamesFileName));

  StoredGameReader reader(input);
  Listing listing;
  std::size_t total = 0;
  while (const std::optional<Result<StoredGame>> read = reader.next()) {
    if (call.link.closing().stop_requested()) break;
    if (!*read) {
      listing.note(fmt::format("{}, {}", kGamesFileName, read->error().message));
    } else if (total++ >= first && listing.games.size() < count) {
      listing.games.push_back(describe(record_of(**read)));
    }
  }
  return {{"games", listing.games}, {"errors", listing.errors}, {"total", total}};
}

json answer_review(const Call& call) {
  ReviewSettings settings;
  settings.stop = call.link.closing();
  settings.on_progress = [&call](std::size_t done, std::size_t turns) {
    send(call.link, "progress", static_cast<double>(done) / static_cast<double>(turns));
  };
  const Review review =
      review_game(record_from(json::parse(call.message).at("game")).game, settings).or_throw();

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

struct Kind {
  std::string_view name;
  json (*answer)(const Call&);
};

constexpr std::array<Kind, 5> kKinds = {{{"setup", answer_setup},
                                         {"read", answer_read},
                                         {"write", answer_write},
                                         {"tournament", answer_tournament},
                                         {"review", answer_review}}};

}  // namespace

Service find_request(std::string_view name, const Offer& offer) {
  const auto* kind = std::ranges::find(kKinds, name, &Kind::name);
  if (kind == kKinds.end()) return {};
  return [kind, &offer](Link& link) {
    const std::optional<std::string> message = link.receive();
    if (!message) return;
    try {
      send(link, "answer", kind->answer({*message, offer, link}));
    } catch (const json::exception&) {
      send(link, "error", fmt::format("the {} request is malformed", kind->name));
    } catch (const std::exception& error) {
      send(link, "error", error.what());
    }
  };
}

}  // namespace ringside::gui
