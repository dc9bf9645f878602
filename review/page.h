// A review as one web page that needs no other file and no script.
#pragma once

#include <string>

#include "records/record.h"
#include "review/review.h"

namespace ringside {

std::string review_page(const Record& record, const Review& review);

}  // namespace ringside
