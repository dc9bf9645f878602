#include "engine/support/digest.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <fstream>
#include <vector>

#include "engine/support/random.h"

namespace ringside {

std::uint64_t checksum(std::string_view bytes) {
  std::uint64_t sum = bytes.size();
  for (std::size_t offset = 0; offset < bytes.size(); offset += sizeof sum) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes.data() + offset, std::min(sizeof word, bytes.size() - offset));
    sum = (sum ^ word) * 0x9e3779b97f4a7c15;
    sum ^= sum >> 32;
  }
  return sum;
}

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
