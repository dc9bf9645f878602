// One function for each parser. It takes any bytes, and throws if the parser breaks a promise.
#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace ringside::fuzz {

struct Target {
  std::string_view name;  // of its folder in tests/fuzz/corpus
  void (*run)(std::string_view input);
};

std::span<const Target> all_targets();

inline void require(bool condition, const std::string& promise) {
  if (!condition) throw std::logic_error("broken: " + promise);
}

// protocols.cpp
void position_string(std::string_view input);
void ugi_session(std::string_view input);
void engine_reply(std::string_view input);
void col333_bot(std::string_view input);
void codingame_bot(std::string_view input);
void page_message(std::string_view input);

// records.cpp
void record(std::string_view input);
void book(std::string_view input);
void match_keys(std::string_view input);
void tournament(std::string_view input);

// binaries.cpp
void samples(std::string_view input);
void network(std::string_view input);
void checkpoint(std::string_view input);

}  // namespace ringside::fuzz
