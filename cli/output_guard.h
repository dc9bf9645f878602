// No command destroys a file: each one that writes asks here first, before any work.
#pragma once

#include <string>
#include <vector>

#include "cli/flags.h"
#include "records/file_kind.h"

namespace ringside::cli {

struct Output {
  std::string flag;  // like "--html"
  std::string path;  // empty if the flag was not given
  FileKind kind;
};

class OutputGuard {
 public:
  // --force
  void add_flag(Flags& flags);

  // Throws UsageError if an output is, through any link or spelling, an input or another output; or, without
  // --force, a file that Ringside did not write as that kind of output. Throws std::runtime_error if it
  // cannot be written.
  //
  // An input is a file, or a tournament's folder; an empty one is passed over, and "-" is standard input. An
  // output of the kind kTournament is a folder, which may not exist yet.
  void check(const std::vector<Output>& outputs, const std::vector<std::string>& inputs) const;

 private:
  bool is_forced_ = false;
};

}  // namespace ringside::cli
