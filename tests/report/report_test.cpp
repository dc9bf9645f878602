#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "report/plot.h"
#include "report/table.h"

namespace ringside::test {
namespace {

TEST(TextTable, AlignsByWhatIsDisplayed) {
  TextTable table({"Name", "Games"}, "lr");
  for (const char* name : {"Émile", "E\u0301mile", "山田太", "Al"}) table.add({name, "7"});
  EXPECT_EQ(table.text(),
            "Name    Games\n"
            "Émile       7\n"
            "E\u0301mile       7\n"
            "山田太      7\n"
            "Al          7\n");
}

TEST(TextTable, KeepsItsColumnsFromOneBatchToTheNext) {
  TextTable table({"a", "b"}, "l");
  table.add({"longer", "1"});
  EXPECT_EQ(table.take_text(), "a       b\nlonger  1\n");
  table.add({"x", "2"});
  EXPECT_EQ(table.take_text(), "x       2\n");
}

TEST(Plot, PlacesPointsAndKeepsLabelsAsText) {
  Plot plot({"<x>", 0, 200}, Axis::of_labels("", {"<a>", "b"}));
  plot.dot({50, 1}, {"<hint>"});
  plot.dot({999, 0}, {});
  const std::string figure = plot.figure("<caption>");
  EXPECT_THAT(figure, testing::HasSubstr(R"(cx="25.00%" cy="25.00%")"));
  EXPECT_THAT(figure, testing::HasSubstr(R"(cx="100.00%" cy="75.00%")"));
  for (const char* markup : {"<x>", "<a>", "<hint>", "<caption>"})
    EXPECT_THAT(figure, testing::Not(testing::HasSubstr(markup)));
}

}  // namespace
}  // namespace ringside::test
