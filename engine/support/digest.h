// 64-bit hashes. They tell things apart and notice damage, but are no defence against forgery. Each is in
// files that users have stored, so none ever changes.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

namespace ringside {

// For anything in memory. Networks, samples and checkpoints hold it.
std::uint64_t checksum(std::string_view bytes);

// A tournament holds these two, for its book and its engines.
// `before` is the digest of the text that comes before.
std::uint64_t digest_of_text(std::string_view text, std::uint64_t before = 0);

// Nothing if it is no plain file, or cannot be read.
std::optional<std::uint64_t> digest_of_file(const std::filesystem::path& path);

}  // namespace ringside
