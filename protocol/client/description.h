// Someone's engine as its keys describe it: what to run, and how to speak to it. Tournaments and the board
// share this.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "protocol/client/client.h"

namespace ringside {

enum class Protocol : std::uint8_t { kUgi, kCol333, kCodinGame };

struct EngineDescription {
  std::string name;
  Protocol protocol = Protocol::kUgi;
  ClientSettings client;

  // Takes cmd, args, dir, name, proto, option.X and startup, and gives false for any other key. Throws
  // std::runtime_error for a bad value. Both are as parse_keys gives them.
  bool set(const std::string& key, const std::string& value);
};

// A key's time, of at least `least` ms. Throws std::runtime_error.
Milliseconds parse_milliseconds(std::string_view key, std::string_view value, std::int64_t least);

}  // namespace ringside
