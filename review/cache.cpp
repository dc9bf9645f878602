#include "review/cache.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "engine/engine.h"
#include "engine/eval/network.h"
#include "engine/rules/position_string.h"
#include "engine/support/binary_file.h"
#include "platform/files.h"
#include "review/json.h"

namespace ringside {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kFormat = 1;
constexpr std::size_t kLargestFile = std::size_t{4} << 20;
constexpr int kDeepestNesting = 8;

}  // namespace

ReviewCache::ReviewCache(std::filesystem::path folder, std::string reviewer)
    : folder_(std::move(folder)), reviewer_(std::move(reviewer)) {}

Result<ReviewCache> ReviewCache::open(const std::filesystem::path& folder, const ReviewSettings& settings) {
  const Result<Network> network =
      settings.network.empty() ? Network::embedded() : Network::from_file(settings.network);
  if (!network) return network.error();
  std::error_code failure;
  std::filesystem::create_directories(folder, failure);
  if (failure) return Error{fmt::format("cannot keep reviews in {}: {}", folder.string(), failure.message())};
  return ReviewCache(
      folder, fmt::format("Ringside {} method {} network {:016x} nodes {}{}", version(), kReviewMethod,
                          checksum(network->to_bytes()), settings.nodes, settings.is_even ? " even" : ""));
}

std::string ReviewCache::key_of(const Record& record) const {
  const Game& game = record.game;
  return fmt::format("{} book {} {} fen {} moves {}", reviewer_, record.opening_length,
                     to_string(game.start().rules().variant), to_string(game.start()),
                     to_string(game.actions()));
}

std::string ReviewCache::path_of(const std::string& key) const {
  return (folder_ / fmt::format("{:016x}.json", checksum(key))).string();
}

std::optional<Review> ReviewCache::find(const Record& record) const {
  const std::string key = key_of(record);
  const Result<std::string> text = read_whole_file(path_of(key), kLargestFile);
  if (!text) return std::nullopt;
  const auto is_shallow = [](int depth, Json::parse_event_t, const Json&) {
    return depth <= kDeepestNesting;
  };
  const Json kept = Json::parse(*text, is_shallow, false);
  if (!kept.is_object() || kept.value("format", Json()) != kFormat || kept.value("key", Json()) != key)
    return std::nullopt;
  Result<Review> review = review_from_json(record.game, kept.value("review", Json()));
  return review ? std::optional(std::move(*review)) : std::nullopt;
}

Status ReviewCache::keep(const Record& record, const Review& review) const {
  const std::string key = key_of(record);
  const Json kept = {{"format", kFormat}, {"key", key}, {"review", review_json(record, review)}};
  return replace_file(path_of(key), json_text(kept) + '\n');
}

}  // namespace ringside
