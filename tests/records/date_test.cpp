#include "records/date.h"

#include "tests/records/records.h"

namespace ringside::test {
namespace {

using testing::HasSubstr;

TEST(Dates, AreReadAsPeopleAndSitesWriteThem) {
  for (const char* text :
       {"2026-03-19", "2026.03.19", "2026/3/19", "2026-03-19T19:37:27+01:00", "2026-03-19,20", "19.3.2026",
        "19/3/2026", "3/19/2026", "19 March 2026", "Thu Mar 19 19:37:27 PDT 2026",
        "Thu Mar 19 19:56:26 GMT+01:00 2026", "Mar 19, 2026 7:37:27 PM", "2026년 3월 19일"}) {
    EXPECT_EQ(parse_date(text), "2026-03-19") << text;
  }
  EXPECT_EQ(parse_date("2026.03.??"), "2026-03");
  EXPECT_EQ(parse_date("2026.??.??"), "2026");
  EXPECT_EQ(parse_date("4/9/2026 2:38:08 PM"), "2026-04-09");
  EXPECT_EQ(parse_date("4.9.2026"), "2026-09-04");
}

TEST(Dates, AreNeverGuessed) {
  for (const char* text : {"", "????.??.??", "4/9/2026", "2026-02-30", "2026-259-1", "last week", "3/19/26",
                           "2026.??.05", "19 mai 2026 or so", "5 juin 2026"})
    EXPECT_EQ(parse_date(text), "") << text;
}

TEST(Dates, GoThroughBothFormats) {
  const std::string stamp = "DT[Thu Mar 19 19:37:27 PDT 2026]";
  const Record record = record_in("(;GM[24]" + stamp + ")");
  EXPECT_EQ(record.date, "2026-03-19");
  EXPECT_THAT(written(record, RecordFormat::kSgf), HasSubstr(stamp));
  EXPECT_THAT(written(record, RecordFormat::kOfficial), HasSubstr("[Date \"2026.03.19\"]"));
  for (const std::string date : {"2026.03.19", "2026.03.??", "4/9/2026", "last [week]"}) {
    const std::string tag = "[Date \"" + date + "\"]";
    const Record again = record_in(written(record_in(tag), RecordFormat::kSgf));
    EXPECT_THAT(written(again, RecordFormat::kOfficial), HasSubstr(tag));
  }
}

}  // namespace
}  // namespace ringside::test
