#include "tests/helpers/files.h"

#include <fstream>
#include <sstream>
#include <stdexcept>

#include "engine/support/random.h"
#include "tests/helpers/program.h"

namespace ringside::test {

std::filesystem::path source_path(std::string_view relative) {
  // The tests for Windows are built on another machine, and run from build-windows/ in a checkout.
  const std::filesystem::path checkout = std::filesystem::path(program_path()).parent_path().parent_path();
  return (std::filesystem::exists(RINGSIDE_SOURCE) ? RINGSIDE_SOURCE : checkout) / relative;
}

std::string read_file(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream content;
  content << file.rdbuf();
  return content.str();
}

void write_file(const std::filesystem::path& path, std::string_view content) {
  std::ofstream file(path, std::ios::binary);
  if (!(file << content << std::flush)) throw std::runtime_error("cannot write " + path.string());
}

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

std::vector<std::string> vector_lines(std::string_view name) {
  std::vector<std::string> lines = lines_of(read_file(source_path("tests/vectors") / name));
  std::erase_if(lines, [](const std::string& line) { return line.empty() || line.front() == '#'; });
  return lines;
}

TemporaryFolder::TemporaryFolder()
    : path_(std::filesystem::temp_directory_path() / ("ringside-test-" + std::to_string(fresh_seed()))) {
  std::filesystem::create_directories(path_);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace ringside::test
