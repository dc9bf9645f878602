#include "platform/spawn.h"

#include <fmt/format.h>

#include <filesystem>

#include "platform/files.h"
#include "platform/text.h"

namespace ringside {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> file_named(const fs::path& name) {
  for (const fs::path& spelling : program_spellings(name)) {
    if (may_be_program(spelling)) return spelling;
  }
  return std::nullopt;
}

std::vector<fs::path> places_outside_folder(const fs::path& program) {
  std::vector<fs::path> places;
  if (!program.has_parent_path()) {
    for (const fs::path& folder : program_folders()) places.push_back(folder / program);
  }
  places.push_back(program);
  return places;
}

}  // namespace

Result<std::string> find_program(const CommandLine& command) {
  std::error_code ignored;
  if (!command.folder.empty()) {
    if (!fs::is_directory(command.folder, ignored))
      return Error{"there is no folder " + quote(command.folder)};
    if (const std::optional<fs::path> own = file_named(fs::path(command.folder) / command.program)) {
      if (is_executable(*own)) return fs::absolute(*own, ignored).string();
      return Error{quote(own->lexically_normal().generic_string()) + " is not executable"};
    }
  }
  Error failure{"there is no program " + quote(command.program)};
  for (const fs::path& place : places_outside_folder(command.program)) {
    const std::optional<fs::path> file = file_named(place);
    if (!file) continue;
    if (is_executable(*file)) return fs::absolute(*file, ignored).string();
    failure = {quote(command.program) + " is not executable"};
  }
  return failure;
}

std::optional<std::string> stand_in_warning(const CommandLine& command) {
  const fs::path own = fs::path(command.folder) / command.program;
  if (command.folder.empty() || file_named(own)) return std::nullopt;
  const Result<std::string> found = find_program(command);
  const std::optional<fs::path> here = file_named(command.program);
  if (!found || !here || !is_same_file(*found, *here)) return std::nullopt;
  return fmt::format("there is no {}, so {} of the present folder runs",
                     quote(own.lexically_normal().generic_string()), quote(command.program));
}

}  // namespace ringside
