#include "tests/fuzz/targets/targets.h"

namespace ringside::fuzz {

std::span<const Target> all_targets() {
  // A record's format is found from its content, so those targets differ only in their corpora.
  static constexpr Target kTargets[] = {
      {"position", position_string},
      {"ugi", ugi_session},
      {"reply", engine_reply},
      {"col333-bot", col333_bot},
      {"codingame-bot", codingame_bot},
      {"page", page_message},
      {"move-lists", record},
      {"sgf", record},
      {"bga", record},
      {"col333-log", record},
      {"book", book},
      {"keys", match_keys},
      {"tournament", tournament},
      {"samples", samples},
      {"network", network},
      {"checkpoint", checkpoint},
  };
  return kTargets;
}

}  // namespace ringside::fuzz
