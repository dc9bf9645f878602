// A review, or many, as one web page with plots and boards, which needs no other file and no script.
#pragma once

#include <string>

#include "records/record.h"
#include "review/habits.h"
#include "review/review.h"

namespace ringside {

std::string review_page(const Record& record, const Review& review);
std::string habits_page(const Habits& habits);

}  // namespace ringside
