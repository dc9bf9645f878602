// Playing the games that a tournament's folder lacks.
#pragma once

#include "match/book.h"
#include "match/folder.h"
#include "match/workers.h"

namespace ringside {

// Returns once all is played, an SPRT has its verdict, or `stop` is raised, which it does itself to end
// early. Gives the verdict, which for a shard is that of all the shards beside it together. `on_game` is
// called after each game is stored, and never during on_warning.
SprtVerdict run_tournament(TournamentFolder& folder, const Book& book, const RunOptions& options,
                           const Interruption& stop,
                           const std::function<void(const StoredGame&, GamePlace)>& on_game = {});

}  // namespace ringside
