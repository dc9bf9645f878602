#include "match/tuner.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "engine/support/binary_file.h"
#include "platform/files.h"
#include "platform/text.h"
#include "protocol/ugi/client.h"
#include "report/table.h"

namespace ringside {
namespace {

constexpr int kTuningFormat = 1;
constexpr std::size_t kMostTunedOptions = 1000;
// A double holds such a value, and its fractions, well enough.
constexpr std::int64_t kLargestTunedValue = 1'000'000'000'000;
// Games tell little about a smaller nudge.
constexpr std::int64_t kStepsInRange = 8;

std::map<std::string, DeclaredOption> options_declared_by(const Player& player, Variant variant) {
  if (const std::optional<std::string> failure = failure_to_start(player, variant))
    throw std::runtime_error(fmt::format("engine {} {}", quote(player.name), *failure));
  UgiClient client(player.client);
  client.begin_game(variant, Side::kWhite);
  return client.declared_options();
}

TunedOption parse_tuned_option(const std::string& word, const Player& player,
                               const std::map<std::string, DeclaredOption>& declared) {
  const std::string name = word.substr(0, word.find('='));
  const auto found = declared.find(to_lower(name));
  if (found == declared.end())
    throw std::runtime_error(
        fmt::format("engine {} does not list the option {}", quote(player.name), quote(name)));
  const DeclaredOption& option = found->second;

  std::istringstream parts(word.substr(std::min(name.size() + 1, word.size())));
  const auto next = [&](const char* what, std::optional<std::int64_t> otherwise, std::int64_t least) {
    std::string part;
    std::getline(parts, part, ',');
    if (part.empty() && otherwise) part = std::to_string(std::clamp(*otherwise, least, kLargestTunedValue));
    if (part.empty()) {
      throw BadSettings(
          fmt::format("--option: {} declares no whole number as its {}; give {}=START,STEP,MIN,MAX",
                      quote(name), what, name));
    }
    return or_bad_settings(
        parse_integer(part, fmt::format("--option: the {} of {}", what, name), least, kLargestTunedValue));
  };
  std::optional<std::int64_t> start = option.number("default");
  if (const std::string* set = find_key(player.keys, "option." + name))
    start =
        or_bad_settings(parse_integer(trim(*set), "option." + name, -kLargestTunedValue, kLargestTunedValue));
  TunedOption tuned{.name = option.name,
                    .start = next("start", start, -kLargestTunedValue),
                    .step = next("step", 0, 0),
                    .min = next("min", option.number("min"), -kLargestTunedValue),
                    .max = next("max", option.number("max"), -kLargestTunedValue)};
  if (!parts.eof()) throw BadSettings("--option: " + quote(word) + " is not NAME=START,STEP,MIN,MAX");
  if (tuned.min >= tuned.max || tuned.start < tuned.min || tuned.start > tuned.max) {
    throw BadSettings(fmt::format("--option: {} cannot be tuned from {} between {} and {}", name, tuned.start,
                                  tuned.min, tuned.max));
  }
  for (const std::int64_t bound : {tuned.min, tuned.max}) {
    if (const Status fits = option.check(std::to_string(bound)); !fits)
      throw BadSettings("--option: " + fits.error().message);
  }
  if (tuned.step == 0) tuned.step = std::max<std::int64_t>(1, (tuned.max - tuned.min) / kStepsInRange);
  return tuned;
}

Keys keys_setting(const std::vector<TunedOption>& options, const OptionValues& values) {
  Keys keys;
  for (std::size_t index = 0; index < options.size(); ++index)
    keys.emplace_back("option." + options[index].name, std::to_string(values[index]));
  return keys;
}

// The results are lost without the settings, so a file that cannot be read is never replaced.
std::optional<nlohmann::json> read_tuning_file(const std::filesystem::path& folder) {
  const std::filesystem::path path = folder / kTuningFileName;
  std::error_code ignored;
  if (!std::filesystem::exists(path, ignored)) return std::nullopt;
  const Result<std::string> text = read_whole_file(path.string(), kLargestManifest);
  const auto is_shallow = [](int depth, nlohmann::json::parse_event_t, const nlohmann::json&) {
    return depth <= 3;
  };
  nlohmann::json object = nlohmann::json::parse(text ? *text : "", is_shallow, false);
  const auto is_text = [](const nlohmann::json& value) { return value.is_string(); };
  if (!object.is_object() || object["format"] != kTuningFormat || !object["book"].is_string() ||
      !object["digests"].is_object() ||
      !std::all_of(object["digests"].begin(), object["digests"].end(), is_text)) {
    throw std::runtime_error(
        fmt::format("{}: {}", path.string(),
                    text ? "these are not a tuner's settings of format 1" : text.error().message));
  }
  return object;
}

nlohmann::json tuning_file_of(const TuningPlan& plan) {
  nlohmann::json object = {{"format", kTuningFormat},        {"rate", plan.rate},
                           {"seed", *plan.settings.seed},    {"variant", to_string(*plan.settings.variant)},
                           {"book", fingerprint(plan.book)}, {"digests", plan.files.digests()["plus"]}};
  for (const auto& [key, value] : plan.player.keys) object["engine"][key] = value;
  for (const TunedOption& option : plan.options) {
    object["options"].push_back({{"name", option.name},
                                 {"start", option.start},
                                 {"step", option.step},
                                 {"min", option.min},
                                 {"max", option.max}});
  }
  if (plan.settings.adjudication) object["adjudication"] = words_of(keys_of(*plan.settings.adjudication));
  return object;
}

std::string shell_word(const std::string& word) {
  constexpr std::string_view kPlain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+,-./:=_";
  if (word.find_first_not_of(kPlain) == std::string::npos) return word;
  std::string text = "'";
  for (const char letter : word) text += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  return text + '\'';
}

}  // namespace

TuningPlan plan_tuning(MatchSettings settings, const std::vector<std::string>& options, double rate) {
  if (settings.engines.size() != 1) throw BadSettings("give one --engine");
  if (options.empty() || options.size() > kMostTunedOptions)
    throw BadSettings(fmt::format("--option must name from 1 to {} options", kMostTunedOptions));
  std::error_code ignored;
  if (std::filesystem::exists(std::filesystem::path(settings.folder) / kManifestFileName, ignored))
    throw std::runtime_error(settings.folder + " holds a tournament; give another --out");
  settings.rounds = settings.rounds.value_or(kTuningRounds);
  settings.seed = settings.seed.value_or(1);
  settings.variant = settings.variant.value_or(Variant::kStandard);

  const Player player = or_bad_settings(parse_players(settings.engines, {})).front();
  if (player.protocol != Protocol::kUgi) throw BadSettings("only UGI engines have options");
  if (const Status valid = validate(player, *settings.variant); !valid)
    throw BadSettings(fmt::format("engine {} {}", quote(player.name), valid.error().message));
  std::vector<std::string> warnings;
  if (std::optional<std::string> warning = check_program(player)) warnings.push_back(std::move(*warning));

  const std::map<std::string, DeclaredOption> declared = options_declared_by(player, *settings.variant);
  std::vector<TunedOption> tuned;
  for (const std::string& word : options) {
    tuned.push_back(parse_tuned_option(word, player, declared));
    if (std::ranges::count(tuned, tuned.back().name, &TunedOption::name) > 1)
      throw BadSettings("--option: " + quote(tuned.back().name) + " is given twice");
  }
  const std::optional<nlohmann::json> begun = read_tuning_file(settings.folder);
  Book book = load_book(settings.book.empty() ? std::string(kDefaultBook) : settings.book,
                        {*settings.variant, settings.book_length, settings.book_encoding},
                        begun ? begun->value("book", "") : "")
                  .or_throw();
  std::vector<Player> sides{player, player};
  sides[0].name = "plus";
  sides[1].name = "minus";
  return {std::move(settings), player, std::move(tuned), rate, std::move(book), EngineFiles(sides),
          std::move(warnings)};
}

Tuner::Tuner(const TuningPlan& plan, ChangedFiles changed_files)
    : plan_(plan),
      folder_(plan.settings.folder),
      results_(folder_ / kResultsFileName),
      spsa_(plan.options, plan.rate) {
  const nlohmann::json wanted = tuning_file_of(plan);
  std::optional<nlohmann::json> stored = read_tuning_file(folder_);
  if (results_.size() > 0) {
    if (!stored)
      throw std::runtime_error(fmt::format("{} has results, but no {}", folder_.string(), kTuningFileName));
    const auto digests_in = [&](const nlohmann::json& file) {
      return Digests{{plan.player.name, file.at("digests").get<Digests::mapped_type>()}};
    };
    const std::string changes = describe_changes(digests_in(*stored), digests_in(wanted));
    (*stored)["digests"] = wanted.at("digests");
    if (const nlohmann::json differences = nlohmann::json::diff(*stored, wanted); !differences.empty()) {
      throw std::runtime_error(fmt::format("{} was begun with other settings: {} of its {} differs",
                                           folder_.string(), quote(differences.front().value("path", "")),
                                           kTuningFileName));
    }
    expect_allowed(changes, folder_, changed_files);
    read_results();
    if (changes.empty()) return;
  }
  const std::string text = wanted.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
  replace_file((folder_ / kTuningFileName).string(), text).or_throw();
}

void Tuner::read_results() {
  const std::string path = (folder_ / kResultsFileName).string();
  std::ifstream file = open_input(path).or_throw();
  LineSplitter lines(StoredGameReader::kLongestLine, LineEnds::kFeedOrReturn);
  const auto is_within_bounds = [this](const OptionValues& values) {
    return std::ranges::equal(values, plan_.options, [](std::int64_t value, const TunedOption& option) {
      return option.min <= value && value <= option.max;
    });
  };
  const auto refusal = [&] {
    return std::runtime_error(
        fmt::format("{}: line {} is no result of this tuning; delete it, and its game is played again", path,
                    lines.line_number()));
  };
  while (const std::optional<TextLine> line = lines.next(file)) {
    const std::string_view text = trim(line->text);
    if (text.empty()) continue;
    if (line->is_too_long) throw refusal();
    if (!line->is_ended && is_cut_short(text)) return results_.keep(line->start);
    try {
      const nlohmann::json result = nlohmann::json::parse(text);
      const auto slot = result.at("game").get<std::uint64_t>() - 1;
      const auto lead = result.at("lead").get<double>();
      const Nudges nudges{result.at("plus").get<OptionValues>(), result.at("minus").get<OptionValues>()};
      if (slot >= Tournament::kMostGames || (slot < is_played_.size() && is_played_[slot]) ||
          std::abs(lead) > 1 || !is_within_bounds(nudges.plus) || !is_within_bounds(nudges.minus))
        throw refusal();
      count(slot, nudges, static_cast<int>(lead), result.contains("forfeit"));
    } catch (const nlohmann::json::exception&) {
      throw refusal();
    }
  }
  results_.keep(results_.size());
}

void Tuner::count(std::uint64_t slot, const Nudges& nudges, int lead, bool is_forfeit) {
  spsa_.learn(nudges, lead);
  if (is_forfeit) ++forfeits_;
  is_played_.resize(std::max<std::size_t>(is_played_.size(), (slot | 1) + 1));
  is_played_[slot] = true;
  open_[slot / 2] = nudges;
  if (is_played_[slot ^ 1]) open_.erase(slot / 2);
}

// `plus` has White in the first game of a round.
void Tuner::run(const RunOptions& options, const Interruption& stop,
                const std::function<void(const StoredGame&)>& on_game) {
  const std::uint64_t total = 2 * *plan_.settings.rounds;
  const std::vector<std::size_t> order = shuffled(plan_.book.size(), *plan_.settings.seed);
  const auto side_of_plus = [](std::uint64_t slot) { return slot % 2 == 0 ? Side::kWhite : Side::kBlack; };
  const auto player_with = [this](const char* name, const OptionValues& values) {
    Keys keys = keys_setting(plan_.options, values);
    keys.emplace_back("name", name);
    return parse_player(merge_keys(keys, plan_.player.keys)).or_throw();
  };
  std::uint64_t next_slot = 0;
  const auto take = [&]() -> std::optional<GameToPlay> {
    while (next_slot < is_played_.size() && is_played_[next_slot]) ++next_slot;
    if (next_slot >= total) return std::nullopt;
    const std::uint64_t slot = next_slot++;
    const std::uint64_t round = slot / 2;
    const Nudges& nudges =
        open_.try_emplace(round, spsa_.nudges(Random::scramble(*plan_.settings.seed) + round)).first->second;
    GameToPlay game{.slot = slot + 1,
                    .round = round + 1,
                    .opening = {plan_.book[order[round % order.size()]]},
                    .adjudication = plan_.settings.adjudication};
    game.players[side_of_plus(slot)] = player_with("plus", nudges.plus);
    game.players[opponent(side_of_plus(slot))] = player_with("minus", nudges.minus);
    return game;
  };
  const auto store = [&](const StoredGame& stored) {
    const std::uint64_t slot = stored.slot - 1;
    const Nudges nudges = open_.at(slot / 2);
    const int lead = stored.outcome == Outcome::kDraw                ? 0
                     : stored.outcome == win_for(side_of_plus(slot)) ? 1
                                                                     : -1;
    nlohmann::ordered_json result = {
        {"game", stored.slot}, {"plus", nudges.plus}, {"minus", nudges.minus}, {"lead", lead}};
    if (is_forfeit(stored.ending)) result["forfeit"] = to_string(stored.ending);
    results_.append(result.dump() + '\n');
    count(slot, nudges, lead, is_forfeit(stored.ending));
    if (on_game) on_game(stored);
  };
  play_games({total, take, store}, folder_, options, stop);
}

std::string Tuner::test_command() const {
  const MatchSettings& settings = plan_.settings;
  OptionValues starts;
  for (const TunedOption& option : plan_.options) starts.push_back(option.start);
  const Keys tuned = keys_setting(plan_.options, spsa_.result());
  Keys shared = plan_.player.keys;
  std::erase_if(shared, [&](const auto& entry) {
    return entry.first == "name" || find_key(tuned, entry.first) != nullptr;
  });

  std::string command = "ringside match";
  const auto add = [&](const char* flag, const std::vector<std::string>& words) {
    command += flag;
    for (const std::string& word : words) command += ' ' + shell_word(word);
  };
  add(" --engine name=tuned", words_of(tuned));
  add(" --engine name=start", words_of(keys_setting(plan_.options, starts)));
  add(" --each", words_of(shared));
  if (!settings.book.empty()) add(" --book", {settings.book});
  if (!settings.book_encoding.empty()) add(" --encoding", {settings.book_encoding});
  if (settings.book_length) add(" --book-length", {std::to_string(*settings.book_length)});
  if (settings.variant != Variant::kStandard) add(" --variant", {std::string(to_string(*settings.variant))});
  if (settings.adjudication) add(" --adjudicate", words_of(keys_of(*settings.adjudication)));
  // Another seed starts from other openings than those that were tuned on.
  add(" --rounds 4000 --sprt elo0=0 elo1=10 --seed", {std::to_string(*settings.seed ^ 3)});
  add(" --out", {(folder_ / fmt::format("test-{}", spsa_.games() / 2)).string()});
  return command;
}

std::string text_report(const Tuner& tuner) {
  constexpr std::size_t kMostColumns = 9;
  const Spsa& spsa = tuner.spsa();
  const std::vector<Spsa::Waypoint> path = spsa.path();
  const std::size_t columns = std::min(path.size(), kMostColumns);
  const auto point_in = [&](std::size_t column) -> const Spsa::Waypoint& {
    return path[column * (path.size() - 1) / std::max<std::size_t>(columns - 1, 1)];
  };
  std::vector<std::string> headings{"After rounds"};
  for (std::size_t column = 0; column < columns; ++column)
    headings.push_back(std::to_string(point_in(column).games / 2));
  headings.emplace_back("Result");
  TextTable table(headings, 'l' + std::string(columns + 1, 'r'));
  const OptionValues result = spsa.result();
  for (std::size_t index = 0; index < result.size(); ++index) {
    std::vector<std::string> row{spsa.options()[index].name};
    for (std::size_t column = 0; column < columns; ++column)
      row.push_back(fmt::format("{:.1f}", point_in(column).values[index]));
    row.push_back(std::to_string(result[index]));
    table.add(row);
  }
  const std::string forfeits = tuner.forfeits() == 0 ? ""
                                                     : fmt::format("Forfeits decided {} of the {} games.\n",
                                                                   tuner.forfeits(), spsa.games());
  return fmt::format("{}\n{}To test the result against the start:\n{}\n", table.text(), forfeits,
                     tuner.test_command());
}

std::string json_report(const Tuner& tuner) {
  const Spsa& spsa = tuner.spsa();
  const auto by_name = [&](const auto& values) {
    nlohmann::ordered_json object;
    for (std::size_t index = 0; index < values.size(); ++index)
      object[spsa.options()[index].name] = values[index];
    return object;
  };
  nlohmann::ordered_json report = {{"options", by_name(spsa.result())},
                                   {"games", spsa.games()},
                                   {"forfeits", tuner.forfeits()},
                                   {"command", tuner.test_command()}};
  for (const Spsa::Waypoint& point : spsa.path())
    report["path"].push_back({{"games", point.games}, {"options", by_name(point.values)}});
  return report.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

}  // namespace ringside
