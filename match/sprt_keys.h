// An SPRT as KEY=VALUE words.
#pragma once

#include <string>
#include <vector>

#include "match/statistics/sprt.h"
#include "protocol/client/keys.h"

namespace ringside {

// From elo0, elo1, and optionally alpha, beta and model.
Result<Sprt> parse_sprt(const Keys& keys);
Result<Sprt> parse_sprt(const std::vector<std::string>& words);
Keys keys_of(const Sprt& sprt);

}  // namespace ringside
