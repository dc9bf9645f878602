#include "match/audition.h"

#include <fmt/format.h>

#include <stdexcept>

#include "platform/text.h"

namespace ringside {
namespace {

std::optional<Forfeit> failure_to_start(const Player& player, Variant variant) {
  const std::unique_ptr<Client> client = make_client(player, {});
  try {
    client->begin_game(variant, Side::kWhite);
    return std::nullopt;
  } catch (const Forfeit& forfeit) {
    client->abandon();
    return forfeit;
  }
}

// Some engines refuse an option by exiting. The second try with the options rules out a crash by chance.
bool is_killed_by_options(const Player& player, Variant variant) {
  Player plain = player;
  plain.client.options.clear();
  return !player.client.options.empty() && !failure_to_start(plain, variant) &&
         failure_to_start(player, variant);
}

}  // namespace

std::optional<std::string> audition(const Player& player, Variant variant) try {
  const std::optional<Forfeit> failure = failure_to_start(player, variant);
  if (!failure) return std::nullopt;
  if (failure->kind() == Forfeit::Kind::kCrash && is_killed_by_options(player, variant))
    throw Refusal(fmt::format("starts only without its options; with them it {}", failure->what()));
  return failure->what();
} catch (const Refusal& refusal) {
  throw std::runtime_error(fmt::format("engine {} {}", quote(player.name), refusal.what()));
}

}  // namespace ringside
