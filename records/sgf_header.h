// What a Boardspace game says about itself, apart from its clicks.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "records/record.h"

namespace ringside {

using SgfPlayer = std::size_t;  // P0 or P1

class SgfHeader {
 public:
  // `name` is in lower case. Properties that we do not know are ignored.
  Status take_property(std::string_view name, const std::string& value);
  // From `id "name"`.
  void take_name(SgfPlayer player, std::string_view command);

  std::optional<Variant> variant() const { return variant_; }
  std::optional<SgfPlayer> winner() const;
  void complete(Record& record, SgfPlayer white) const;

 private:
  std::optional<Variant> variant_;
  std::array<std::string, 2> names_;
  std::string date_;
  std::string result_text_;
  std::optional<Outcome> stated_outcome_;
  std::optional<std::string> stated_termination_;
};

}  // namespace ringside
