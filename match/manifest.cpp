#include "match/manifest.h"

#include <fmt/format.h>

#include <map>
#include <nlohmann/json.hpp>

#include "platform/text.h"

namespace ringside {
namespace {

using Json = nlohmann::ordered_json;

// The second added `stages` and `adjudication`. It is written only with those, so that earlier versions,
// which would pass them over, can read any other folder.
constexpr int kNewestManifest = 2;
constexpr int kDeepestNesting = 3;

template <typename T>
T field(const Json& object, const std::string& key) try {
  return object.at(key).get<T>();
} catch (const Json::exception&) {
  throw std::runtime_error(quote(key) + " is missing, or of the wrong type");
}

template <typename T>
T optional_field(const Json& object, const std::string& key) {
  return object.contains(key) ? field<T>(object, key) : T{};
}

Json object_of(const Keys& keys) {
  Json object = Json::object();
  for (const auto& [key, value] : keys) object[key] = value;
  return object;
}

Keys keys_in(const Json& object) {
  std::vector<std::string> words;
  for (const auto& entry : object.items())
    words.push_back(entry.key() + '=' + field<std::string>(object, entry.key()));
  return parse_keys(words).or_throw();
}

Json object_of(const Origin& origin) {
  Json object = Json::object();
  if (!origin.each.empty()) object["each"] = object_of(origin.each);
  if (!origin.book.empty()) object["book"] = origin.book;
  if (origin.book_length) object["book_length"] = *origin.book_length;
  if (!origin.book_encoding.empty()) object["book_encoding"] = origin.book_encoding;
  if (!origin.directories.empty()) object["directories"] = origin.directories;
  return object;
}

Origin origin_in(const Json& object) {
  Origin origin{.each = keys_in(optional_field<Json>(object, "each")),
                .book = optional_field<std::string>(object, "book"),
                .book_encoding = optional_field<std::string>(object, "book_encoding"),
                .directories = optional_field<std::map<std::string, std::string>>(object, "directories")};
  if (object.contains("book_length")) origin.book_length = field<std::size_t>(object, "book_length");
  return origin;
}

Json object_of(const Manifest& manifest) {
  const Tournament& tournament = manifest.tournament;
  Json object;
  object["format"] = tournament.stages.empty() && !tournament.adjudication ? 1 : kNewestManifest;
  for (const Player& player : tournament.players) object["engines"].push_back(object_of(player.keys));
  object["rounds"] = tournament.rounds;
  object["gauntlet"] = tournament.gauntlet;
  object["variant"] = to_string(tournament.variant);
  object["seed"] = tournament.seed;
  object["book"] = tournament.book;
  if (tournament.sprt) object["sprt"] = object_of(keys_of(*tournament.sprt));
  if (!tournament.ladder.empty()) object["ladder"] = tournament.ladder;
  if (tournament.adjudication) object["adjudication"] = object_of(keys_of(*tournament.adjudication));
  for (const Stage& stage : tournament.stages)
    object["stages"].push_back({{"engines", stage.players}, {"rounds", stage.rounds}});
  object["shard"] = to_string(manifest.shard);
  if (!manifest.digests.empty()) object["digests"] = manifest.digests;
  if (!manifest.changes.empty()) object["changes"] = manifest.changes;
  if (const Json origin = object_of(manifest.origin); !origin.empty()) object["origin"] = origin;
  return object;
}

// Every value, under the name that a message gives it.
std::map<std::string, std::string> facts_of(const Manifest& manifest) {
  std::map<std::string, std::string> facts;
  const auto add_all = [&](const std::string& owner, const Json& object) {
    for (const auto& entry : object.items()) {
      if (entry.value().is_primitive()) facts[owner + entry.key()] = entry.value().dump();
    }
  };
  Json object = object_of(manifest);
  add_all("", object);
  if (object.contains("ladder")) facts["the levels' Elo"] = object["ladder"].dump();
  if (object.contains("sprt")) add_all("the SPRT's ", object["sprt"]);
  if (object.contains("adjudication")) add_all("adjudication's ", object["adjudication"]);
  if (object.contains("stages")) facts["when entrants joined"] = object["stages"].dump();
  for (std::size_t index = 0; index < object["engines"].size(); ++index) {
    // A level is played by Ringside itself, wherever that is.
    if (index > 0 && object.contains("ladder")) object["engines"][index].erase("cmd");
    add_all(fmt::format("engine {}'s ", index + 1), object["engines"][index]);
  }
  return facts;
}

}  // namespace

std::string to_json(const Manifest& manifest) {
  return object_of(manifest).dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

Result<Manifest> parse_manifest(std::string_view text) try {
  if (text.size() > kLargestManifest) return Error{fmt::format("it is over {} bytes long", kLargestManifest)};
  const Json object = Json::parse(text, [](int depth, Json::parse_event_t, const Json&) {
    if (depth > kDeepestNesting) throw std::runtime_error("it is nested too deeply");
    return true;
  });
  if (const int format = field<int>(object, "format"); format < 1 || format > kNewestManifest) {
    return Error{
        fmt::format("it has format {}, and this version reads formats 1 to {}", format, kNewestManifest)};
  }
  Tournament tournament{.rounds = field<std::uint64_t>(object, "rounds"),
                        .gauntlet = field<bool>(object, "gauntlet"),
                        .variant = parse_variant(field<std::string>(object, "variant")).or_throw(),
                        .seed = field<std::uint64_t>(object, "seed"),
                        .book = field<std::string>(object, "book"),
                        .ladder = optional_field<std::vector<int>>(object, "ladder")};
  for (const Json& engine : object.at("engines"))
    tournament.players.push_back(parse_player(keys_in(engine)).or_throw());
  if (object.contains("sprt")) tournament.sprt = parse_sprt(keys_in(object["sprt"])).or_throw();
  if (object.contains("adjudication"))
    tournament.adjudication = parse_adjudication(keys_in(object["adjudication"])).or_throw();
  for (const Json& stage : optional_field<Json>(object, "stages"))
    tournament.stages.push_back(
        {field<std::size_t>(stage, "engines"), field<std::uint64_t>(stage, "rounds")});
  validate(tournament).or_throw();
  return Manifest{std::move(tournament), parse_shard(field<std::string>(object, "shard")).or_throw(),
                  optional_field<Digests>(object, "digests"),
                  optional_field<std::vector<std::string>>(object, "changes"),
                  origin_in(optional_field<Json>(object, "origin"))};
} catch (const std::exception& error) {
  // The JSON library's messages start with a code in brackets.
  const std::string_view message = error.what();
  return Error{std::string(message.starts_with("[json") ? message.substr(message.find(' ') + 1) : message)};
}

std::optional<std::string> difference(const Manifest& there, const Manifest& here) {
  auto theirs = facts_of(there);
  auto ours = facts_of(here);
  for (const auto& fact : ours) theirs.try_emplace(fact.first, "not given");
  for (const auto& [name, value] : theirs) {
    const std::string& our_value = ours.try_emplace(name, "not given").first->second;
    if (value != our_value) return fmt::format("{} is {} there and {} here", name, value, our_value);
  }
  return std::nullopt;
}

}  // namespace ringside
