// What spawn.cpp needs to know about programs on each system.
#pragma once

#include <filesystem>
#include <vector>

namespace ringside {

// The folders of PATH.
std::vector<std::filesystem::path> program_folders();

// The files that a program's name may stand for, the likeliest first.
std::vector<std::filesystem::path> program_spellings(const std::filesystem::path& name);

// A file, or one of the execution aliases by which Windows starts a packaged program such as Python.
bool may_be_program(const std::filesystem::path& path);
bool is_executable(const std::filesystem::path& file);

}  // namespace ringside
