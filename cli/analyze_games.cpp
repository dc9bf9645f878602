#include "cli/analyze_games.h"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <mutex>
#include <utility>

#include "cli/progress_bar.h"
#include "review/sharing.h"

namespace ringside::cli {
namespace {

// One bar, in percent, for the games of all threads.
class Progress {
 public:
  explicit Progress(std::size_t games) : shares_(games) {}

  void update(std::size_t game, double share) {
    const std::lock_guard lock(mutex_);
    total_ += share - std::exchange(shares_[game], share);
    const std::string note =
        shares_.size() == 1
            ? ""
            : fmt::format("({} of {} games)", std::ranges::count(shares_, 1.0), shares_.size());
    bar_.update(static_cast<std::uint64_t>(std::max(0.0, 100 * total_ / static_cast<double>(shares_.size()))),
                note);
  }

  void warn_once(const std::string& message) {
    const std::lock_guard lock(mutex_);
    if (std::exchange(has_warned_, true)) return;
    bar_.clear();
    std::cerr << "ringside: " + message + '\n';
  }

 private:
  std::mutex mutex_;
  ProgressBar bar_{"Reviewing", 100};
  std::vector<double> shares_;
  double total_ = 0;
  bool has_warned_ = false;
};

// Returns the games that the cache lacks.
std::vector<ReviewedGame*> take_kept_reviews(std::vector<ReviewedGame>& games,
                                             const std::optional<ReviewCache>& cache) {
  std::vector<ReviewedGame*> missing;
  for (ReviewedGame& game : games) {
    if (std::optional<Review> kept = cache ? cache->find(game.record) : std::nullopt) {
      game.review = std::move(*kept);
    } else {
      missing.push_back(&game);
    }
  }
  if (missing.size() < games.size()) {
    std::cerr << fmt::format("ringside: already reviewed: {} of {} games\n", games.size() - missing.size(),
                             games.size());
  }
  return missing;
}

}  // namespace

// Threads that each have a game of their own never wait for each other.
void review_games(std::vector<ReviewedGame>& games, const ReviewSettings& settings,
                  const std::optional<ReviewCache>& cache) {
  const std::vector<ReviewedGame*> missing = take_kept_reviews(games, cache);
  if (missing.empty()) return;
  ThreadTeam team =
      ThreadTeam::create(static_cast<int>(std::min<std::size_t>(settings.threads, missing.size())))
          .or_throw();
  Progress progress(missing.size());
  share_jobs(team, missing.size(), [&](int member, std::size_t job) {
    ReviewedGame& game = *missing[job];
    ReviewSettings own = settings;
    own.threads = (settings.threads + member) / team.size();
    own.on_progress = [&](double share) { progress.update(job, share); };
    game.review = review_game(game.record.game, own, game.record.opening_length).or_throw();
    if (const Status kept = cache ? cache->keep(game.record, game.review) : Ok{}; !kept)
      progress.warn_once("a review could not be kept for next time: " + kept.error().message);
    progress.update(job, 1);
  });
}

}  // namespace ringside::cli
