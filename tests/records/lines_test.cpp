#include "platform/lines.h"

#include <gmock/gmock.h>

#include <sstream>
#include <string>
#include <vector>

namespace ringside::test {
namespace {

using testing::ElementsAre;

constexpr std::size_t kLongest = 4;

// "start:text", with "long" for the text of a line that is too long, and "$" after one that has no end.
std::string described(const TextLine& line) {
  const std::string text = line.is_too_long ? "long" : std::string(line.text) + (line.is_ended ? "" : "$");
  EXPECT_EQ(line.is_too_long, line.text.size() > kLongest);
  return std::to_string(line.start) + ':' + text;
}

// The same lines must come however the bytes are cut into pieces.
std::vector<std::string> split(const std::string& text, LineEnds ends) {
  std::vector<std::string> from_stream;
  std::istringstream input(text);
  LineSplitter reader(kLongest, ends);
  while (const auto line = reader.next(input)) from_stream.push_back(described(*line));
  EXPECT_EQ(reader.size(), text.size());
  EXPECT_EQ(reader.line_number(), from_stream.size());

  for (std::size_t piece = 1; piece <= text.size(); ++piece) {
    std::vector<std::string> lines;
    LineSplitter splitter(kLongest, ends);
    for (std::size_t start = 0; !splitter.is_closed(); start += piece) {
      start < text.size() ? splitter.add(text.substr(start, piece)) : splitter.close();
      while (const auto line = splitter.next()) lines.push_back(described(*line));
    }
    EXPECT_EQ(lines, from_stream) << piece;
  }
  return from_stream;
}

TEST(Lines, EndWithFeedsOrAlsoWithReturns) {
  EXPECT_THAT(split("a\r\n\nb\rc\nd", LineEnds::kFeed), ElementsAre("0:a", "3:", "4:b\rc", "8:d$"));
  EXPECT_THAT(split("a\r\n\nb\r\rc\r\n", LineEnds::kFeedOrReturn),
              ElementsAre("0:a", "3:", "4:b", "6:", "7:c"));
  EXPECT_THAT(split("", LineEnds::kFeed), ElementsAre());
}

TEST(Lines, TheLimitLeavesOutTheLineEndAndReadingGoesOnPastIt) {
  for (const LineEnds ends : {LineEnds::kFeed, LineEnds::kFeedOrReturn}) {
    EXPECT_THAT(split("1234\r\n12345\n123456789\r\nok\n12345", ends),
                ElementsAre("0:1234", "6:long", "12:long", "23:ok", "26:long"));
  }
}

TEST(Lines, ALongLineIsToldBeforeItEnds) {
  LineSplitter splitter(kLongest);
  splitter.add("12345");
  EXPECT_TRUE(splitter.next().value().is_too_long);
}

TEST(Lines, AStreamIsNotReadPastTheLine) {
  std::istringstream input("go\nstop\n");
  EXPECT_TRUE(LineSplitter(kLongest).next(input));
  EXPECT_EQ(input.tellg(), 3);
}

}  // namespace
}  // namespace ringside::test
