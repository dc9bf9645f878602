#include "match/shards.h"

#include <algorithm>
#include <fstream>

#include "match/folder.h"
#include "platform/files.h"

namespace ringside {
namespace {

// Someone else's folder may hold anything.
std::optional<Manifest> manifest_if_readable(const std::filesystem::path& folder) try {
  return find_manifest(folder);
} catch (const std::runtime_error&) {
  return std::nullopt;
}

}  // namespace

std::vector<SiblingShard> sibling_shards(const std::filesystem::path& folder, const Manifest& manifest) {
  std::vector<SiblingShard> siblings;
  if (manifest.shard.is_whole()) return siblings;
  std::error_code failure;
  // A path may end with a separator.
  const std::filesystem::path parent = resolved(folder / kManifestFileName).parent_path().parent_path();
  for (std::filesystem::directory_iterator entry(parent, failure), end; !failure && entry != end;
       entry.increment(failure)) {
    std::optional<Manifest> found = manifest_if_readable(entry->path());
    if (!found || found->shard.number == manifest.shard.number) continue;
    Manifest alike = *found;
    alike.shard.number = manifest.shard.number;
    alike.tournament.rounds = manifest.tournament.rounds;
    alike.tournament.book = manifest.tournament.book;
    if (!difference(alike, manifest) && describe_changes(alike.digests, manifest.digests).empty())
      siblings.push_back({entry->path(), std::move(*found)});
  }
  std::ranges::sort(siblings, {}, &SiblingShard::folder);
  return siblings;
}

MergedShards::MergedShards(std::filesystem::path folder, Manifest manifest)
    : folder_(std::move(folder)), manifest_(std::move(manifest)), standings_(manifest_.tournament, false) {
  sources_[manifest_.shard.number].games = folder_ / kGamesFileName;
}

SprtVerdict MergedShards::verdict() {
  using Clock = std::chrono::steady_clock;
  constexpr int kRestPerRead = 20;
  constexpr std::chrono::seconds kLongestRest{5};
  const Clock::time_point start = Clock::now();
  if (start < next_read_) return SprtVerdict::kNone;
  if (sources_.size() < manifest_.shard.count) {
    for (const auto& [folder, manifest] : sibling_shards(folder_, manifest_)) {
      if (manifest.tournament.book == manifest_.tournament.book)
        sources_.try_emplace(manifest.shard.number, Source{folder / kGamesFileName});
    }
  }
  for (auto& entry : sources_) read_on(entry.second);
  next_read_ = Clock::now() + std::min<Clock::duration>(kRestPerRead * (Clock::now() - start), kLongestRest);
  return standings_.verdict();
}

void MergedShards::read_on(Source& source) {
  // Opened afresh, since only then does a network file system promise what others have written.
  std::ifstream file(source.games, std::ios::binary);
  const std::uint64_t start = source.size_read;
  if (!file.seekg(static_cast<std::streamoff>(start))) return;
  StoredGameReader reader(file);
  while (const std::optional<Result<StoredGame>> stored = reader.next()) {
    // It may be whole the next time. If not, its own shard and `report` say what is wrong.
    if (!*stored) return;
    // A sibling may have been given more rounds.
    static_cast<void>(standings_.add(**stored));
    source.size_read = start + reader.intact_size();
  }
}

}  // namespace ringside
