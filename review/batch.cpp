#include "review/batch.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <fstream>
#include <mutex>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <utility>

#include "engine/rules/position_string.h"
#include "engine/support/binary_file.h"
#include "platform/files.h"
#include "review/json.h"
#include "review/steps.h"

namespace ringside {
namespace {

namespace fs = std::filesystem;

constexpr int kCacheFormat = 2;
constexpr std::size_t kLargestCacheFile = std::size_t{4} << 20;
constexpr int kDeepestCacheNesting = 8;
constexpr std::size_t kHashDigits = 16;

std::string hash_text(std::string_view text) { return fmt::format("{:0{}x}", checksum(text), kHashDigits); }

// The folder may be one that holds a person's own files too.
bool is_cached_review(const fs::directory_entry& file) {
  constexpr std::string_view kStart = R"({"format":N,"key":"Ringside )";
  std::error_code failure;
  if (!fs::is_regular_file(file.symlink_status(failure)) || file.path().extension() != ".json" ||
      file.path().stem().native().size() != kHashDigits) {
    return false;
  }
  std::string start(kStart.size(), '\0');
  std::ifstream(file.path(), std::ios::binary).read(start.data(), std::ssize(start));
  start[kStart.find('N')] = 'N';
  return start == kStart;
}

// Where a file system has no permissions, there is nothing to be done.
void make_private(const fs::path& path) {
  std::error_code ignored;
  fs::permissions(path, fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove, ignored);
}

}  // namespace

// Some file systems keep only whole seconds, or every second one.
ReviewCache::ReviewCache(fs::path folder, std::string engine)
    : folder_(std::move(folder)),
      engine_(std::move(engine)),
      opened_(fs::file_time_type::clock::now() - std::chrono::seconds(2)) {}

Result<ReviewCache> ReviewCache::open(const fs::path& folder, const ReviewSettings& settings) {
  Result<std::string> engine = engine_of(settings);
  if (!engine) return engine.error();
  std::error_code failure;
  if (fs::create_directories(folder, failure)) make_private(folder);
  if (failure) return Error{fmt::format("cannot keep reviews in {}: {}", folder.string(), failure.message())};
  return ReviewCache(folder, std::move(*engine));
}

std::string ReviewCache::key_of(const Record& record) const {
  const Game& game = record.game;
  return fmt::format("{} book {} {} fen {} moves {}", engine_, record.opening_length,
                     to_string(game.start().rules().variant), to_string(game.start()),
                     to_string(game.actions()));
}

std::string ReviewCache::path_of(const std::string& key) const {
  return (folder_ / (hash_text(key) + ".json")).string();
}

std::optional<Review> ReviewCache::find(const Record& record) const {
  using nlohmann::ordered_json;
  const std::string key = key_of(record);
  const Result<std::string> text = read_whole_file(path_of(key), kLargestCacheFile);
  if (!text) return std::nullopt;
  const auto is_shallow = [](int depth, ordered_json::parse_event_t, const ordered_json&) {
    return depth <= kDeepestCacheNesting;
  };
  ordered_json file = ordered_json::parse(*text, is_shallow, false);
  if (!file.is_object() || file["format"] != kCacheFormat || file["key"] != key) return std::nullopt;
  const std::string hash = hash_text(json_text(file["review"]));
  if (file["checksum"] != hash) return std::nullopt;
  Result<Review> review = review_from_json(record.game, file["review"]);
  if (!review) return std::nullopt;
  std::error_code ignored;
  fs::last_write_time(path_of(key), fs::file_time_type::clock::now(), ignored);
  return std::move(*review);
}

Status ReviewCache::store(const Record& record, const Review& review) const {
  const std::string key = key_of(record);
  const nlohmann::ordered_json nameless = review_json(Record{record.game}, review);
  const nlohmann::ordered_json file = {{"format", kCacheFormat},
                                       {"key", key},
                                       {"checksum", hash_text(json_text(nameless))},
                                       {"review", nameless}};
  Status written = replace_file(path_of(key), json_text(file) + '\n');
  make_private(path_of(key));
  return written;
}

// Another program may be at work in the folder, so a file may vanish at any moment.
void ReviewCache::prune(std::uintmax_t most_bytes) const {
  std::error_code failure;
  std::vector<std::pair<fs::file_time_type, fs::path>> files;
  for (fs::directory_iterator each(folder_, failure); each != fs::directory_iterator();
       each.increment(failure)) {
    if (is_cached_review(*each)) files.emplace_back(each->last_write_time(failure), each->path());
  }
  std::ranges::sort(files, std::greater());
  std::uintmax_t bytes = 0;
  for (const auto& [used, path] : files) {
    const std::uintmax_t size = fs::file_size(path, failure);
    if (failure) continue;
    bytes += size;
    if (used < opened_ && (bytes > most_bytes || used < opened_ - std::chrono::days(kMostIdleDays))) {
      fs::remove(path, failure);
    } else {
      make_private(path);
    }
  }
}

// Threads that each have a game of their own never wait for each other.
Status review_games(std::vector<ReviewedGame>& games, const ReviewSettings& settings,
                    const std::optional<ReviewCache>& cache,
                    const std::function<void(const BatchProgress&)>& on_progress) try {
  std::vector<ReviewedGame*> missing;
  for (ReviewedGame& game : games) {
    std::optional<Review> cached = cache ? cache->find(game.record) : std::nullopt;
    if (cached && (cached->grades || !settings.is_graded)) {
      game.review = std::move(*cached);
      if (!settings.is_graded) game.review.grades.reset();
    } else {
      missing.push_back(&game);
    }
  }
  if (cache) cache->prune();
  BatchProgress progress{.cached = games.size() - missing.size(), .missing = missing.size()};
  on_progress(progress);
  if (missing.empty()) return Ok{};

  std::mutex mutex;
  std::vector<double> shares(missing.size());
  const auto advance = [&](std::size_t job, double share) {
    progress.share += (share - std::exchange(shares[job], share)) / static_cast<double>(shares.size());
    on_progress(progress);
  };
  ThreadTeam team =
      ThreadTeam::create(static_cast<int>(std::min<std::size_t>(settings.threads, missing.size())))
          .or_throw();
  parallel_for(team, missing.size(), [&](int member, std::size_t job) {
    ReviewedGame& game = *missing[job];
    ReviewSettings own = settings;
    own.threads = (settings.threads + member) / team.size();
    own.on_progress = [&](double share) {
      const std::lock_guard lock(mutex);
      advance(job, share);
    };
    game.review = review_game(game.record.game, own, game.record.opening_length).or_throw();
    const Status stored = cache ? cache->store(game.record, game.review) : Ok{};
    const std::lock_guard lock(mutex);
    if (!stored) progress.cache_error = stored.error().message;
    ++progress.done;
    advance(job, 1);
  });
  return Ok{};
} catch (const std::runtime_error& error) {
  return Error{error.what()};
}

}  // namespace ringside
