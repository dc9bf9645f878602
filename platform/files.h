// Opening, comparing and replacing files. Paths are UTF-8 on every system.
#pragma once

#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#include "platform/append_file.h"
#include "platform/result.h"

namespace ringside {

// Why this thread's last call to a stream or to the C library failed, like "No space left on device".
std::string last_failure();

// In binary mode. The error is "cannot open PATH: CAUSE".
Result<std::ifstream> open_input(const std::string& path);

// The absolute path that writing to `path` would reach, through any links, even if nothing is there yet.
std::filesystem::path resolved(const std::filesystem::path& path);

// Whether both name one file, through any link or spelling. It need not exist.
bool is_same_file(const std::filesystem::path& one, const std::filesystem::path& other);

// A device, a pipe, or this process's own output: something to write to, and never to replace.
bool is_stream(const std::filesystem::path& path);

// Renames a file over another in the same folder, in one step that survives a power cut.
std::error_code rename_durably(const std::filesystem::path& from, const std::filesystem::path& to);

// The next content of a file, written beside it as PATH.ringside.part, or as PATH.ringside-2.part and so on
// while another run has that. After a kill or a power cut at any moment, the path holds either its old
// content or all of the new, and the next draft clears away what was left. Links are followed and permissions
// are kept. A device or a pipe is simply written to.
class AtomicFile {
 public:
  static Result<AtomicFile> begin(const std::string& path);
  AtomicFile(AtomicFile&& other) noexcept;
  // Removes a draft that was neither committed nor kept.
  ~AtomicFile();

  Status write(std::string_view bytes) { return file_->append(bytes); }
  Status commit();
  // Leaves the draft on the disk if it is never committed.
  void keep() { is_kept_ = true; }

 private:
  AtomicFile(AppendFile file, std::string name, std::filesystem::path target, std::filesystem::path draft);

  std::optional<AppendFile> file_;
  std::string name_;
  std::filesystem::path target_;
  std::filesystem::path draft_;  // empty if there is none on the disk
  bool is_kept_ = false;
};

// A AtomicFile in one step. The error is "cannot write PATH: CAUSE".
Status replace_file(const std::string& path, std::string_view content);

}  // namespace ringside
