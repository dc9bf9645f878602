// Reviewing many games: sharing them among threads, and the cache that saves making a review twice.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "records/record.h"
#include "review/review.h"

namespace ringside {

struct ReviewedGame {
  Record record;
  Review review;
  std::string source;        // its file or tournament
  std::uint64_t number = 1;  // in the source
};

// Each review is a file of its own, replaced whole. So a kill spoils none, and any number of threads and
// programs may share the folder. Only their owner can read the files.
class ReviewCache {
 public:
  static constexpr std::uintmax_t kMostBytes = std::uintmax_t{256} << 20;
  static constexpr int kMostIdleDays = 180;

  // Makes the folder. Only reviews by the engine of these settings are found.
  static Result<ReviewCache> open(const std::filesystem::path& folder, const ReviewSettings& settings);

  // Names, dates and results make no difference. A damaged file counts as missing.
  std::optional<Review> find(const Record& record) const;
  Status store(const Record& record, const Review& review) const;
  // Removes the reviews that have been idle too long, and then the least recently used, until the rest fit.
  // What has been used since open() stays, as does every file that is not a review.
  void prune(std::uintmax_t most_bytes = kMostBytes) const;

 private:
  ReviewCache(std::filesystem::path folder, std::string engine);

  std::string key_of(const Record& record) const;
  std::string path_of(const std::string& key) const;

  std::filesystem::path folder_;
  std::string engine_;
  std::filesystem::file_time_type opened_;
};

struct BatchProgress {
  std::size_t cached = 0;   // games whose reviews the cache had
  std::size_t missing = 0;  // the others
  std::size_t done = 0;     // of those
  double share = 0;         // of their work, from 0 to 1
  std::string cache_error;  // why a review could not be stored, if one could not
};

// Gives each game its review, from the cache where that has one. Each new review is stored as soon as it is
// made. `on_progress` takes the place of the settings' own: it is called before any search, and then by one
// thread at a time.
Status review_games(std::vector<ReviewedGame>& games, const ReviewSettings& settings,
                    const std::optional<ReviewCache>& cache,
                    const std::function<void(const BatchProgress&)>& on_progress);

}  // namespace ringside
