// `analyze --learn`: blunders to play again, in the terminal.
#pragma once

#include <string>
#include <vector>

#include "review/habits.h"

namespace ringside::cli {

// Talks on standard input and output. With no `player`, both sides' blunders are replayed.
void give_lessons(const std::vector<ReviewedGame>& games, const std::string& player,
                  const ReviewSettings& settings);

}  // namespace ringside::cli
