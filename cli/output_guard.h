// No command destroys a file: each one that writes asks here first, before any work.
#pragma once

#include <string>
#include <vector>

#include "cli/file_kind.h"

namespace ringside::cli {

struct Output {
  std::string flag;  // like "--html"
  std::string path;  // empty if the flag was not given
  FileKind kind;
};

// Throws UsageError if an output is, through any link or spelling, an input, another output, or a file of
// ours of another kind. Throws std::runtime_error if it cannot be written. It leaves nothing behind.
//
// An input is a file, or a tournament's folder; an empty one is passed over, and "-" is standard input. An
// output of the kind kTournament is a folder, which may not exist yet.
void guard_outputs(const std::vector<Output>& outputs, const std::vector<std::string>& inputs);

}  // namespace ringside::cli
