#include "engine/api/inner.h"

#include <cerrno>
#include <system_error>

namespace ringside::api {

std::vector<std::string> tokens_of(std::span<const Action> actions) {
  std::vector<std::string> tokens;
  tokens.reserve(actions.size());
  for (const Action action : actions) tokens.push_back(to_string(action));
  return tokens;
}

std::ifstream open_to_read(const std::filesystem::path& file) {
  std::ifstream input(file, std::ios::binary);
  if (input) return input;
  const std::string cause = std::generic_category().message(errno);
  throw Error("cannot open " + file.string() + ": " + cause);
}

}  // namespace ringside::api
