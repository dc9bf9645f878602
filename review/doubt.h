// Where more search is likeliest to change a mark.
#pragma once

#include <cstddef>
#include <vector>

#include "review/step.h"

namespace ringside {

// For each step, how far the turns' losses would move within the range that decides marks, if its search were
// as wrong as searches of its size usually are: the mean of the summed squares. Zero unless the step is open.
// Every step with a choice must have been searched.
std::vector<double> doubts_of(const std::vector<ReviewStep>& steps);

}  // namespace ringside
