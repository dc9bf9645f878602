#include "match/digest.h"

#include <bit>
#include <fstream>
#include <vector>

#include "engine/support/random.h"

namespace ringside {

std::uint64_t digest_of_text(std::string_view text, std::uint64_t before) {
  for (const char letter : text) before = Random::scramble(before + static_cast<unsigned char>(letter));
  return before;
}

// A program can be large, so this takes eight bytes at a step.
std::optional<std::uint64_t> digest_of_file(const std::filesystem::path& path) {
  static_assert(std::endian::native == std::endian::little);
  constexpr std::size_t kWordSize = sizeof(std::uint64_t);
  constexpr std::size_t kWordsInBlock = 8192;
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) return std::nullopt;
  std::ifstream file(path, std::ios::binary);
  std::uint64_t digest = 0;
  while (file) {
    std::vector<std::uint64_t> block(kWordsInBlock);
    const auto size = static_cast<std::size_t>(
        file.read(reinterpret_cast<char*>(block.data()), kWordsInBlock * kWordSize).gcount());
    digest = Random::scramble(digest + size);
    block.resize((size + kWordSize - 1) / kWordSize);
    for (const std::uint64_t word : block) digest = Random::scramble(digest + word);
  }
  return file.eof() ? std::optional(digest) : std::nullopt;
}

}  // namespace ringside
