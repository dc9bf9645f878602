// The flag `--config FILE`, which stands for the flags in that file.
#pragma once

#include <functional>

#include "cli/commands.h"

namespace ringside::cli {

// The file's flags, and then the other arguments, which replace any of the same name but --engine and
// --option. `check` gets each of the file's flags alone, so that its UsageError can be given the line.
Arguments with_config_file(const Arguments& arguments, const std::function<void(const Arguments&)>& check);

}  // namespace ringside::cli
