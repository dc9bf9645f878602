#include "records/sgf_header.h"

#include "platform/text.h"
#include "records/date.h"
#include "records/record_text.h"

namespace ringside {
namespace {

// RE is one sentence, and searching a huge one for a huge name would take long.
constexpr std::size_t kLongestResultText = 1000;

std::string name_in(std::string_view command) {
  const std::size_t opening = command.find('"');
  const std::size_t closing = command.rfind('"');
  if (opening == closing) return std::string(split_words(command).back());
  return std::string(command.substr(opening + 1, closing - opening - 1));
}

bool mentions(std::string_view text, std::string_view name) {
  const auto is_in_word = [text](std::size_t index) {
    return index < text.size() && (is_letter(text[index]) || is_digit(text[index]));
  };
  const std::size_t start = text.rfind(name);
  return !name.empty() && start != std::string_view::npos && !is_in_word(start - 1) &&
         !is_in_word(start + name.size());
}

Status check_known(std::string_view name, std::string_view value) {
  if (name == "gm" && value != "24" && value != "yinsh") {
    return Error{"this is not a game of YINSH, which is GM[24]"};
  }
  if (name == "vv" && !parse_integer(value, "", 1, 3)) return Error{"only versions VV[1] to VV[3] are known"};
  if (name == "su" && value != "yinsh" && value != "yinsh-blitz") {
    return Error{"the game must be SU[Yinsh] or SU[Yinsh-Blitz]"};
  }
  return Ok{};
}

}  // namespace

Status SgfHeader::take_property(std::string_view name, const std::string& value) {
  const std::string plain = to_lower(trim(without_typography(value)));
  const std::string_view first_word = std::string_view(plain).substr(0, plain.find(' '));
  if (name == "su") variant_ = first_word == "yinsh" ? Variant::kStandard : Variant::kBlitz;
  if (name == "dt") date_ = trim(value);
  if (name == "re") result_text_ = value.substr(0, kLongestResultText);
  if (name == "outcome") stated_outcome_ = parse_result(plain);
  if (name == "termination") stated_termination_ = value;
  return check_known(name, first_word);
}

void SgfHeader::take_name(SgfPlayer player, std::string_view command) {
  names_[player] = contains(command, "\"") ? name_in(command) : name_in(without_typography(command));
}

// RE is a sentence in the player's language, of which only the winner's name can be relied on.
std::optional<SgfPlayer> SgfHeader::winner() const {
  const bool names_first = mentions(result_text_, names_[0]);
  if (names_first == mentions(result_text_, names_[1])) return std::nullopt;
  return names_first ? 0 : 1;
}

void SgfHeader::complete(Record& record, SgfPlayer white) const {
  record.names = {{names_[white], names_[1 - white]}};
  record.date = parse_date(date_);
  if (date_ != record.date) record.date_text = date_;
  if (const std::optional<SgfPlayer> player = winner(); player && record.outcome() == Outcome::kNone) {
    record.declared_outcome = win_for(player == white ? Side::kWhite : Side::kBlack);
  }
  record.declared_outcome = stated_outcome_.value_or(record.declared_outcome);
  record.declared_termination = stated_termination_.value_or(record.declared_termination);
}

}  // namespace ringside
