// RecordReader under its earlier name, for the callers that still use it.
#pragma once

#include "records/reader.h"
#include "records/sources.h"

namespace ringside {

class GameReader : public RecordReader {
 public:
  GameReader(std::istream& input, std::string name, Variant variant = Variant::kStandard)
      : RecordReader(input, std::move(name), {variant}) {}
};

}  // namespace ringside
