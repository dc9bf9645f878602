#include "records/file_kind.h"

#include <fstream>
#include <string>

#include "records/record_text.h"

namespace ringside {

std::optional<FileKind> kind_of_file(const std::filesystem::path& path) {
  constexpr std::size_t kBytesToMark = 512;
  std::string head(kBytesToMark, '\0');
  std::ifstream file(path, std::ios::binary);
  head.resize(static_cast<std::size_t>(file.read(head.data(), std::ssize(head)).gcount()));
  const std::string_view first_line = trim(std::string_view(head).substr(0, head.find('\n')));
  if (first_line == "RINGNET") return FileKind::kNetwork;
  if (first_line == "RINGSMP") return FileKind::kSamples;
  if (first_line == "RINGCKP") return FileKind::kCheckpoint;
  if (first_line == kBookMark) return FileKind::kBook;
  if (first_line.ends_with(" 0 - = a run begins")) return FileKind::kLog;
  if (first_line.starts_with("<!DOCTYPE") && contains(head, R"(<meta name="generator" content="Ringside">)"))
    return FileKind::kPage;
  return std::nullopt;
}

}  // namespace ringside
