// The forms in which `analyze` gives many games.
#pragma once

#include <iosfwd>
#include <string>

#include "review/habits.h"

namespace ringside {

std::string habits_table(const Habits& habits);
// One object on one line, written a game at a time. docs/analysis.md describes its fields.
void write_habits_json(std::ostream& output, const Habits& habits);
// A page with plots, which needs no other file and no script.
std::string habits_page(const Habits& habits);

}  // namespace ringside
