#include "records/date.h"

#include "tests/records/records.h"

namespace ringside::test {
namespace {

using testing::HasSubstr;

// "date|time|text"
std::string read_as(DateForms forms, std::string_view text) {
  Record record;
  set_date(record, text, forms);
  return record.date + '|' + record.time + '|' + record.date_text;
}

TEST(Dates, EachFormatHasItsForms) {
  for (const char* text :
       {"2026-03-19", "2026.03.19", "2026/3/19", "19.3.2026", "19 March 2026", "MAR 19, 2026"})
    EXPECT_EQ(read_as(DateForms::kOfficial, text), "2026-03-19||") << text;
  EXPECT_EQ(parse_date("2026.03.??"), "2026-03");
  EXPECT_EQ(parse_date("2026.??.??"), "2026");
  for (const char* text :
       {"Thu Mar 19 19:37:27 PDT 2026", "Thu Mar 19 19:37:27 GMT+01:00 2026", "2026-03-19T19:37:27Z"})
    EXPECT_EQ(read_as(DateForms::kSgf, text), "2026-03-19|19:37:27|") << text;
  EXPECT_EQ(read_as(DateForms::kBga, "4/9/2026 2:38:08 PM"), "2026-04-09|14:38:08|");
  EXPECT_EQ(read_as(DateForms::kBga, "4/9/2026, 12:00:01 AM"), "2026-04-09|00:00:01|");
  EXPECT_EQ(read_as(DateForms::kBga, "4.9.2026 14:38:08"), "2026-09-04|14:38:08|");
}

TEST(Dates, AnyOtherFormStaysText) {
  for (const DateForms forms : {DateForms::kOfficial, DateForms::kSgf, DateForms::kBga}) {
    for (const std::string text :
         {"mar. 5 mai 2026", "mar mai 05 10:00:00 CET 2026", "4/9/2026", "4/9/2026 14:38:08",
          "4/9/2026 2:38:08 pm", "2026-02-30", "2026-13", "2026-00", "2026-259-1", "2026-03-19 24:00",
          "last week", "3/19/26", "2026.??.05", "5 juin 2026", "5 mar 2026 or so"})
      EXPECT_EQ(read_as(forms, text), "||" + text);
  }
}

TEST(Dates, KeepTheirTimeOfDayInBothFormats) {
  for (const char* text :
       {"(;GM[24]DT[Thu Mar 19 07:05:00 PDT 2026])", R"([Date "2026.03.19"] [Time "7:05"])"}) {
    for (const RecordFormat format : {RecordFormat::kOfficial, RecordFormat::kSgf}) {
      const Record again = record_in(written(record_in(text), format));
      EXPECT_EQ(again.date + ' ' + again.time, "2026-03-19 07:05:00");
      EXPECT_THAT(again.tags, testing::IsEmpty());
    }
  }
  EXPECT_EQ(record_in(R"([Time "after tea"])").tag("time"), "after tea");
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
