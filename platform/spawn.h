// Finding other programs, and opening the browser.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "platform/result.h"

namespace ringside {

// Run without a shell.
struct CommandLine {
  std::string program;
  std::vector<std::string> arguments;
  std::string folder;  // where it runs; empty for the present one
};

// The program's absolute path. It is looked for in the command's folder, and then as a shell would; a bare
// name that is not on PATH may also be a file in the present folder. If the command's folder has a file of
// that name which cannot be run, no other takes its place.
Result<std::string> find_program(const CommandLine& command);

// A warning, if the program is missing from the command's folder and one in the present folder will run.
std::optional<std::string> stand_in_warning(const CommandLine& command);

// The browser outlives this process.
Status open_in_browser(const std::string& address);

// Each system's own rules, which find_program() follows.

// The folders of PATH.
std::vector<std::filesystem::path> program_folders();

// The files that a program's name may stand for, the likeliest first.
std::vector<std::filesystem::path> program_spellings(const std::filesystem::path& name);

// A file, or one of the execution aliases by which Windows starts a packaged program such as Python.
bool may_be_program(const std::filesystem::path& path);
bool is_executable(const std::filesystem::path& file);

}  // namespace ringside
