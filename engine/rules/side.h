// The two players.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace ringside {

enum class Side : std::uint8_t { kWhite, kBlack };

inline constexpr std::array<Side, 2> kSides = {Side::kWhite, Side::kBlack};

constexpr Side opponent(Side side) { return static_cast<Side>(static_cast<int>(side) ^ 1); }
constexpr std::string_view side_name(Side side) { return side == Side::kWhite ? "White" : "Black"; }

// One value for each side.
template <typename T>
struct PerSide {
  std::array<T, 2> values{};

  constexpr T& operator[](Side side) { return values[static_cast<std::size_t>(side)]; }
  constexpr const T& operator[](Side side) const { return values[static_cast<std::size_t>(side)]; }
  bool operator==(const PerSide& other) const { return values == other.values; }
};

}  // namespace ringside
