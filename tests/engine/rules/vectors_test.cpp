// The cases in tests/vectors.
#include <gtest/gtest.h>

#include <algorithm>

#include "engine/rules/movegen.h"
#include "engine/rules/perft.h"
#include "engine/rules/position_string.h"
#include "platform/text.h"
#include "tests/helpers/files.h"
#include "tests/helpers/games.h"

namespace ringside::test {
namespace {

std::string result_name(const Position& position) {
  return std::array{"none", "p1win", "p2win", "draw"}[static_cast<int>(position.outcome())];
}

std::string actor_name(const Position& position) {
  if (position.is_over()) return "-";
  return position.actor() == Side::kWhite ? "w" : "b";
}

std::string sorted_tokens(const Position& position) {
  std::vector<std::string> tokens;
  for (const Action action : legal_actions(position)) tokens.push_back(to_string(action));
  std::sort(tokens.begin(), tokens.end());
  std::string text;
  for (const std::string& token : tokens) text += (text.empty() ? "" : " ") + token;
  return text;
}

std::vector<std::string> fields_of(const std::string& line) {
  std::vector<std::string> fields;
  for (std::size_t start = 0; start <= line.size();) {
    const std::size_t end = std::min(line.find(';', start), line.size());
    fields.emplace_back(trim(std::string_view(line).substr(start, end - start)));
    start = end + 1;
  }
  return fields;
}

TEST(Vectors, RuleCases) {
  int cases = 0;
  std::string name;
  Rules rules;
  std::optional<Position> position;
  for (const std::string& line : vector_lines("rules.txt")) {
    const std::string keyword = line.substr(0, line.find(' '));
    const std::string rest(trim(std::string_view(line).substr(keyword.size())));
    SCOPED_TRACE(name);
    if (keyword == "case") {
      ++cases;
      name = rest;
      rules = {};
      position.reset();
    } else if (keyword == "variant") {
      rules.variant = parse_variant(rest).or_throw();
    } else if (keyword == "position") {
      if (!position) position = position_of(rest, rules);
      EXPECT_EQ(to_string(*position), rest);
      EXPECT_EQ(*position, position_of(rest, rules));
    } else if (keyword == "actor") {
      EXPECT_EQ(actor_name(position.value()), rest);
    } else if (keyword == "result") {
      EXPECT_EQ(result_name(position.value()), rest);
    } else if (keyword == "legal") {
      EXPECT_EQ(sorted_tokens(position.value()), rest);
    } else {
      ASSERT_EQ(keyword, "play");
      position = position_after(rest, position.value());
    }
  }
  EXPECT_EQ(cases, 29);
}

TEST(Vectors, PerftCounts) {
  const std::vector<std::string> lines = vector_lines("perft.txt");
  ASSERT_FALSE(lines.empty());
  for (const std::string& line : lines) {
    const std::vector<std::string> fields = fields_of(line);
    int depth = 0;
    for (const std::string_view count : split_words(fields.at(1))) {
      EXPECT_EQ(std::to_string(perft(position_of(fields[0]), ++depth)), count) << fields[0];
    }
  }
}

TEST(Vectors, WholeGames) {
  const std::vector<std::string> lines = vector_lines("games.txt");
  ASSERT_FALSE(lines.empty());
  for (const std::string& line : lines) {
    const std::vector<std::string> fields = fields_of(line);
    const Position end = position_after(fields.at(0));
    EXPECT_EQ(to_string(end), fields.at(1));
    EXPECT_EQ(result_name(end), fields.at(2));
  }
}

}  // namespace
}  // namespace ringside::test
