// 64-bit digests. They tell things apart, and are no defence against forgery. They are stored, so they never
// change.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

namespace ringside {

// `before` is the digest of the text that comes before.
std::uint64_t digest_of_text(std::string_view text, std::uint64_t before = 0);

// Nothing if it is no plain file, or cannot be read.
std::optional<std::uint64_t> digest_of_file(const std::filesystem::path& path);

}  // namespace ringside
