// The searches of `ringside bench`.
#pragma once

#include <fmt/format.h>

#include <array>

#include "engine/engine.h"
#include "engine/rules/position_string.h"

namespace ringside {

inline constexpr int kBenchDepth = 15;

// From placement to the last markers.
inline constexpr std::array kBenchPositions = {
    "4/7/8/9/4B5/4WW3/10/9/8/7/4 b 0 0 -",
    "4/7/8/3W5/3BBB4/3WWW3/4BW4/5B3/8/7/4 w 0 0 -",
    "1W2/bBB4/1W2Bb2/3W1W3/6w2w/9/10/4B4/4W3/7/2B1 w 0 0 -",
    "4/3WB1W/1W3BbB/1w7/1w2bbBbBb/w5W2/w5w3/2W6/8/7/4 w 0 0 -",
    "wW2/wWw1w2/wWB5/9/1B2Bb1Bbb/1w6b/8w1/8w/8/bBW1bbW/3b w 0 0 -",
    "1b2/1w1B1w1/8/9/w2B6/wBww5/2bWWB1W1b/1b1Wbww2/4WbBb/2bwbb1/2w1 w 0 0 -",
    "w3/7/8/5b3/3b6/2wWB1Bw1/3w2WwB1/1WBWwwwb1/1w1Wbwb1/bwbBbbb/w1wb w 0 0 -",
    "4/2bbBW1/3bbw2/w2wbwWBb/3bbwB1W1/2BbwwWww/3wBbw1w1/2wb1wb2/1w6/w3W2/4 w 0 0 -",
    "4/7/8/w2W5/3Bw5/2Bb1b3/3b2B3/2BW3w1/Www3bb/6b/4 w 2 1 -",
    "w3/6b/6b1/5wb2/4B5/5wWBw/5bb1bb/4ww1bw/bbBWw1wW/1wWB1Ww/1w1w b 0 1 w",
    "wwww/1b1bbwb/2wWWbBB/3wBwbw1/4wW1w2/4wb1b1/4BW4/3b5/2bbb2w/3w3/4 w 1 1 -",
    "4/w4b1/b7/1Bw6/2bb4b1/2bw1w3/1w2BW1b2/1W1b5/BwbW3w/wbbbwww/Bbw1 w 2 1 -",
};

// Prints a line for each position, and returns the total of the nodes.
inline std::uint64_t run_fixed_search(Engine& engine, int depth) {
  engine.set_option("Seed", "1").or_throw();
  std::uint64_t nodes = 0;
  for (const char* text : kBenchPositions) {
    engine.set_position(parse_position(text).or_throw());
    const SearchReport report = engine.search({.depth = depth}).or_throw();
    fmt::print("{:>10} nodes  {:<8} {}\n", report.nodes, to_string(report.best()), text);
    nodes += report.nodes;
  }
  return nodes;
}

}  // namespace ringside
