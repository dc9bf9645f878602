// One rating list from the games of any tournaments and records. docs/league.md says which games count, and
// who is who. Failures throw std::runtime_error.
#pragma once

#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "match/standings.h"
#include "records/sources.h"

namespace ringside {

struct RatedPlayer {
  std::string name;
  Tally tally;
  Interval elo;
  bool is_anchor = false;
  std::optional<double> superiority;  // the chance of being better than the next in the group
};

enum class RatingScale : std::uint8_t { kMean, kLevels, kAnchors };

// Players who are linked by games.
struct RatingGroup {
  std::vector<RatedPlayer> players;  // the strongest first
  std::uint64_t games = 0;
  RatingScale scale = RatingScale::kMean;
  Interval white_advantage;
};

struct RatingList {
  std::vector<RatingGroup> groups;  // the largest first
  std::uint64_t games = 0;
  std::uint64_t duplicates = 0;
  std::vector<std::string> remarks;  // on games that were left out, and names that were told apart
};

struct RatingOptions {
  std::vector<std::pair<std::string, double>> anchors;  // names and their Elo
  std::vector<std::string> merged;                      // names that are one player, whatever program played
};

// A game costs about 250 bytes.
class RatingPool {
 public:
  static constexpr std::size_t kLargestGroup = 4000;

  explicit RatingPool(RatingOptions options) : options_(std::move(options)) {}

  // The games of a source must come together, and in their order.
  void add(const FoundGame& found);
  RatingList rate() const;

 private:
  using Id = std::uint32_t;

  // Someone as a source knows them. Several of these may be one player.
  struct Identity {
    std::string name;
    Variant variant = Variant::kStandard;
    std::string program;  // all that its strength rests on; empty in a record
    std::optional<int> level;
    std::string source;  // the first that has it
  };

  struct Entry {
    PerSide<Id> players;
    Outcome outcome = Outcome::kNone;
    bool is_short = false;      // then another game may be the same by chance
    std::uint64_t content = 0;  // a digest of its names, actions and result
    std::uint64_t slot = 0;     // in a tournament, a digest of its place in the schedule and of who played
    // A digest of its content and of when it was played. Zero if its record does not tell that well enough.
    std::uint64_t occasion = 0;

    // What a copy of its tournament agrees in.
    std::uint64_t in_slot() const { return is_short && occasion != 0 ? occasion : content; }
  };

  struct Source {
    std::string path;
    std::map<std::string, Identity> engines;  // of a tournament, by name
    std::vector<Entry> games;
  };

  void begin_source(const std::string& path);
  Id identify(const std::string& name, Variant variant);
  std::vector<Entry> distinct_games() const;
  // Makes each game name players and not identities, and gives those players.
  std::vector<Identity> resolve_players(std::vector<Entry>& games, std::vector<std::string>& remarks) const;
  std::map<Id, double> given_anchors(const std::vector<Identity>& players) const;

  RatingOptions options_;
  std::vector<Source> sources_;
  std::uint64_t last_number_ = 0;
  std::vector<Identity> identities_;
  std::unordered_map<std::string, Id> ids_;
  std::map<std::string_view, std::uint64_t> left_out_;  // by the reason
};

std::string rating_list_text(const RatingList& list);
std::string rating_list_json(const RatingList& list);
// A page that needs no other file and no script.
std::string rating_list_html(const RatingList& list, const std::string& title);

}  // namespace ringside
