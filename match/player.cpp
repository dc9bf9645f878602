#include "match/player.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "platform/text.h"
#include "protocol/codingame/client.h"
#include "protocol/codingame/messages.h"
#include "protocol/col333/client.h"
#include "protocol/ugi/client.h"

namespace ringside {
namespace {

constexpr double kMostSeconds = 1e6;
constexpr std::int64_t kMostNodes = 1'000'000'000'000'000;
constexpr std::int64_t kMostDepth = 1000;
constexpr std::size_t kLongestName = 100;
constexpr std::size_t kLongestSuffix = 4;

// The helpers here throw std::runtime_error.

bool is_limit(std::string_view key) {
  return key == "tc" || key == "movetime" || key == "nodes" || key == "depth";
}

Milliseconds parse_seconds(std::string_view text, std::string_view what, double least) {
  const std::chrono::duration<double> seconds(parse_real(text, what, least, kMostSeconds).or_throw());
  return std::chrono::round<Milliseconds>(seconds);
}

void set_limit(TimeControl& time, std::string_view key, std::string_view value) {
  if (time.is_set()) throw std::runtime_error("give only one of tc, movetime, nodes and depth");
  if (key == "tc") {
    const std::size_t plus = value.find('+');
    time.clock = parse_seconds(value.substr(0, plus), "the seconds in tc", 0.001);
    if (plus != std::string_view::npos)
      time.increment = parse_seconds(value.substr(plus + 1), "the increment in tc", 0);
  } else if (key == "movetime") {
    time.move_time = parse_milliseconds(key, value, 1);
  } else if (key == "nodes") {
    time.nodes = parse_integer(value, key, 1, kMostNodes).or_throw();
  } else {
    time.depth = static_cast<int>(parse_integer(value, key, 0, kMostDepth).or_throw());
  }
}

void set_key(Player& player, const std::string& key, const std::string& value) {
  if (is_limit(key)) {
    set_limit(player.time, key, value);
  } else if (key == "timemargin") {
    player.time.margin = parse_milliseconds(key, value, 0);
  } else if (key == "timeout") {
    player.time.timeout = parse_milliseconds(key, value, 1);
  } else if (key == "restart") {
    player.restarts = equals_ignoring_case(value, "on");
    if (!player.restarts && !equals_ignoring_case(value, "off"))
      throw std::runtime_error("restart must be on or off, not " + quote(value));
  } else if (!player.set(key, value)) {
    throw std::runtime_error(quote(key) +
                             " is not one of cmd, args, dir, name, proto, option.X, tc, movetime, nodes, "
                             "depth, timemargin, timeout, startup and restart");
  }
}

void name_the_unnamed(std::vector<Player>& players) {
  const auto is_taken = [&](const std::string& name) {
    return std::any_of(players.begin(), players.end(), [&](const Player& each) { return each.name == name; });
  };
  for (Player& player : players) {
    if (!player.name.empty()) continue;
    std::string program = std::filesystem::path(player.client.command.program).filename().string();
    // A name is stored, and has to be valid when it is read back.
    if (program.empty() || program.size() + kLongestSuffix > kLongestName) program = "engine";
    std::string name = program;
    for (int count = 2; is_taken(name); ++count) name = fmt::format("{}-{}", program, count);
    player.name = name;
    player.keys.emplace_back("name", name);
  }
}

}  // namespace

Result<Player> parse_player(const Keys& keys) try {
  Player player;
  player.keys = keys;
  for (const auto& [key, value] : keys) set_key(player, key, value);
  if (player.client.command.program.empty()) return Error{"cmd=PROGRAM is missing"};
  if (find_key(keys, "name") != nullptr && (player.name.empty() || player.name.size() > kLongestName)) {
    return Error{fmt::format("a name must have from 1 to {} bytes", kLongestName)};
  }
  if (player.protocol == Protocol::kCodinGame) {
    player.time = {.move_time = kCodinGameTurnTime, .margin = player.time.margin};
  }
  return player;
} catch (const std::runtime_error& error) {
  return Error{error.what()};
}

Status check_player_keys(const std::vector<std::string>& words) {
  const Result<Keys> keys = parse_keys(words);
  const Result<Player> player = keys ? parse_player(merge_keys(*keys, {{"cmd", "any"}})) : keys.error();
  return player ? Status(Ok{}) : player.error();
}

Keys merge_keys(const Keys& own, const Keys& shared) {
  const bool has_limit =
      std::any_of(own.begin(), own.end(), [](const auto& entry) { return is_limit(entry.first); });
  Keys keys;
  std::copy_if(shared.begin(), shared.end(), std::back_inserter(keys), [&](const auto& entry) {
    return find_key(own, entry.first) == nullptr && !(has_limit && is_limit(entry.first));
  });
  keys.insert(keys.end(), own.begin(), own.end());
  return keys;
}

Result<std::vector<Player>> parse_players(const std::vector<std::vector<std::string>>& groups,
                                          const std::vector<std::string>& shared) {
  const Result<Keys> shared_keys = parse_keys(shared);
  if (!shared_keys) return Error{"--each: " + shared_keys.error().message};
  std::vector<Player> players;
  for (const std::vector<std::string>& words : groups) {
    const Result<Keys> own = parse_keys(words);
    Result<Player> player = own ? parse_player(merge_keys(*own, *shared_keys)) : own.error();
    if (!player) return Error{fmt::format("engine {}: {}", players.size() + 1, player.error().message)};
    players.push_back(std::move(*player));
  }
  name_the_unnamed(players);
  return players;
}

std::unique_ptr<Client> make_client(const Player& player, Observers observers) {
  ClientSettings settings = player.client;
  settings.observers = std::move(observers);
  if (player.protocol == Protocol::kCol333) {
    const auto clock = std::chrono::floor<std::chrono::seconds>(player.time.clock.value_or(Milliseconds{}));
    return std::make_unique<Col333Client>(std::move(settings), clock);
  }
  if (player.protocol == Protocol::kCodinGame) {
    return std::make_unique<CodinGameClient>(std::move(settings), player.time.margin);
  }
  return std::make_unique<UgiClient>(std::move(settings));
}

}  // namespace ringside
