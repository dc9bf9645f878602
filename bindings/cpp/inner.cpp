#include "bindings/cpp/inner.h"

#include "platform/files.h"

namespace ringside::api {

std::vector<std::string> tokens_of(std::span<const Action> actions) {
  std::vector<std::string> tokens;
  tokens.reserve(actions.size());
  for (const Action action : actions) tokens.push_back(to_string(action));
  return tokens;
}

std::ifstream open_to_read(const std::filesystem::path& file) { return checked(open_input(file.string())); }

}  // namespace ringside::api
