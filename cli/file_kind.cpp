#include "cli/file_kind.h"

#include <array>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "match/manifest.h"
#include "platform/files.h"
#include "platform/text.h"
#include "records/game_reader.h"
#include "records/stored_game.h"

namespace ringside::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kBytesToJudgeBy = std::size_t{256} << 10;

bool belongs_to_tournament(const fs::path& path) {
  const fs::path folder = path.parent_path();
  std::error_code ignored;
  return (fs::exists(folder / kManifestFileName, ignored) || fs::exists(folder / kGamesFileName, ignored)) &&
         (is_same_file(path, folder / kManifestFileName) || is_same_file(path, folder / kGamesFileName));
}

std::string head_of(const fs::path& path) {
  std::error_code ignored;
  if (!fs::is_regular_file(path, ignored)) return {};
  std::string head(kBytesToJudgeBy, '\0');
  std::ifstream file(path, std::ios::binary);
  head.resize(static_cast<std::size_t>(file.read(head.data(), std::ssize(head)).gcount()));
  return head;
}

// Its lines start with the seconds and the game's number.
bool is_match_log(std::string_view text) {
  const std::vector<std::string_view> words = split_words(text.substr(0, text.find('\n')));
  return words.size() >= 4 && words[0].find('.') != std::string_view::npos &&
         parse_real(words[0], "", 0, 1e12) && parse_integer(words[1], "", 0, INT64_MAX);
}

std::optional<FileKind> kind_of_json(std::string_view text) {
  const auto has = [text](const std::string& key) { return text.find('"' + key + "\":") != text.npos; };
  if (text.find("\"ringside-library\"") != text.npos) return FileKind::kLibrary;
  if (has("solution")) return FileKind::kPuzzles;
  if (has("accuracy") || has("endings")) return FileKind::kReport;
  if (has("engines") && has("shard")) return FileKind::kTournament;
  return std::nullopt;
}

// A book is a list of unfinished games, with none of the punctuation of the other notations.
std::optional<FileKind> kind_of_games(std::string_view text) {
  std::istringstream input{std::string(text)};
  GameReader reader(input, "");
  const bool has_punctuation = text.find_first_of(".:[{") != text.npos;
  std::optional<FileKind> kind;
  while (const std::optional<Result<Record>> record = reader.next()) {
    if (!*record) continue;
    if (has_punctuation || (*record)->outcome() != Outcome::kNone) return FileKind::kRecords;
    kind = FileKind::kBook;
  }
  return kind;
}

std::optional<FileKind> kind_of_other_than_games(std::string_view text) {
  if (text.starts_with("RINGNET\n")) return FileKind::kNetwork;
  if (text.starts_with("RINGSMP\n")) return FileKind::kSamples;
  if (text.starts_with("RINGCKP\n")) return FileKind::kCheckpoint;
  if (text.starts_with("\177ELF") || text.starts_with("MZ\220") || text.starts_with("#!/"))
    return FileKind::kProgram;
  if (equals_ignoring_case(text.substr(0, text.find(' ')), "<!doctype")) return FileKind::kPage;
  if (is_match_log(text)) return FileKind::kLog;
  return text.starts_with('{') ? kind_of_json(text) : std::nullopt;
}

}  // namespace

std::string_view describe(FileKind kind) {
  constexpr std::array<std::string_view, 12> kNames = {"a page",
                                                       "a match's log",
                                                       "a report",
                                                       "a book",
                                                       "game records",
                                                       "puzzles",
                                                       "part of a tournament",
                                                       "a network",
                                                       "samples",
                                                       "a checkpoint",
                                                       "the page's library",
                                                       "a program"};
  return kNames[static_cast<std::size_t>(kind)];
}

std::optional<FileKind> kind_of_file(const fs::path& path) {
  if (belongs_to_tournament(resolved(path))) return FileKind::kTournament;
  const std::string head = head_of(path);
  const std::string_view text = trim(head);
  if (text.empty()) return std::nullopt;
  const std::optional<FileKind> other = kind_of_other_than_games(text);
  return other ? other : kind_of_games(text);
}

std::optional<FileKind> kind_without_games(const fs::path& path) {
  return kind_of_other_than_games(trim(head_of(path)));
}

}  // namespace ringside::cli
