#include "engine/search/report.h"

#include <cmath>

namespace ringside {

double Score::expected_result() const {
  if (mate) return *mate > 0 ? 1 : 0;
  return 1 / (1 + std::pow(3.0, -centipoints / 100.0));
}

}  // namespace ringside
