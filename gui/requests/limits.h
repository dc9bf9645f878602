// What a page may ask of the server. docs/limits.md states these.
#pragma once

#include <chrono>
#include <cstddef>

#include "platform/host.h"

namespace ringside::gui {

inline constexpr std::size_t kMaxConnections = 96;  // of every kind
inline constexpr std::size_t kMaxSockets = 64;      // each holds an engine or a request
inline constexpr std::size_t kMaxHeaderBytes = std::size_t{32} << 10;
inline constexpr std::chrono::seconds kHeaderPatience{10};

inline constexpr std::size_t kMaxMessageBytes = std::size_t{4} << 20;
// A stored game may be a whole record, with reviews.
inline constexpr std::size_t kMaxLibraryMessageBytes = std::size_t{64} << 20;
inline constexpr std::size_t kMaxQueuedBytes = 2 * kMaxMessageBytes;  // on one socket, in each direction
inline constexpr std::size_t kMaxListedGames = 1000;                  // in one answer
inline constexpr std::size_t kMaxPositions = 50'000;                  // the same
inline constexpr std::size_t kMaxListedErrors = 10;

inline constexpr int kMaxHashMebibytes = 1024;
inline constexpr int kMaxThreads = kHasThreads ? 32 : 1;
// On the static site each of the page's engines has a table in the tab's own memory, which may be a phone's.
inline constexpr int kDefaultHashMebibytes = kHasThreads ? 64 : 16;

}  // namespace ringside::gui
