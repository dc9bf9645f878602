// Finished reviews, kept in a folder so that none is made twice.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "records/record.h"
#include "review/review.h"

namespace ringside {

// Each review is a file of its own, replaced whole. So a kill spoils none, and any number of threads and
// programs may share the folder.
class ReviewCache {
 public:
  // Makes the folder. Only reviews with these settings are found, and only ones by this version of Ringside.
  static Result<ReviewCache> open(const std::filesystem::path& folder, const ReviewSettings& settings);

  // Names, dates and results make no difference. A damaged file counts as missing.
  std::optional<Review> find(const Record& record) const;
  Status keep(const Record& record, const Review& review) const;

 private:
  ReviewCache(std::filesystem::path folder, std::string reviewer);

  std::string key_of(const Record& record) const;
  std::string path_of(const std::string& key) const;

  std::filesystem::path folder_;
  std::string reviewer_;
};

}  // namespace ringside
