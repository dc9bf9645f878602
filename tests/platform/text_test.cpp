#include "platform/text.h"

#include <gtest/gtest.h>

namespace ringside::test {
namespace {

TEST(Text, OnlyWellFormedUtf8IsUtf8) {
  EXPECT_TRUE(is_utf8("Zoë – 棋 🎲\U0010ffff"));
  for (const char* bytes :
       {"\x80", "\xc3", "\xc3(", "\xc0\xaf", "\xe0\x80\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xff"})
    EXPECT_FALSE(is_utf8(bytes)) << quote(bytes);
}

TEST(Text, ControlsAndBadBytesAreEscapedAndLettersAreNot) {
  EXPECT_EQ(escape_controls("\x1b[2J\r\n\x7f\xc2\x9b\x9b Zoë\u00a0棋", "\n"),
            "\\x1b[2J\\x0d\n\\u007f\\u009b\\x9b Zoë\u00a0棋");
  EXPECT_EQ(quote("e5–e8\n"), "'e5–e8\\x0a'");
  EXPECT_EQ(quote(std::string(79, 'a') + "ëë"), '\'' + std::string(79, 'a') + "ë...'");
}

}  // namespace
}  // namespace ringside::test
