#include "records/sgf_game.h"

#include <utility>

namespace ringside {

void SgfGame::take_property(std::string_view name, const Written& value) {
  if (draft_.fault()) return;
  if (name == "p0" || name == "p1") {
    take_command(name == "p0" ? 0 : 1, value);
  } else if (name == "c") {
    comments_.push_back(value.text);
  } else if (is_main_line_) {
    take_header_property(name, value);
  }
}

void SgfGame::take_command(SgfPlayer player, const Written& command) {
  if (line_.fault()) return;
  is_leaf_ = true;
  const SgfCommand parsed(command);
  if (parsed.verb() == "id" && is_main_line_) header_.take_name(player, command.text);
  line_.take_command(player, parsed);
  report_fault();
}

void SgfGame::take_header_property(std::string_view name, const Written& value) {
  if (const Status known = header_.take_property(name, value.text); !known)
    return draft_.fail(value, known.error().message);
  const std::optional<Variant> variant = header_.variant();
  if (name != "su" || !variant || !line_.actions().empty()) return;
  line_.restart(*variant);
  for (SgfReplay& fork : forks_) fork.restart(*variant);
}

void SgfGame::report_fault() {
  const std::optional<Draft::Fault>& fault = line_.fault();
  if (!fault) return;
  if (is_main_line_) return draft_.fail(fault->line, fault->message);
  draft_.warn(fault->line, fault->message + "; the rest of this variation is left out");
}

void SgfGame::end_node() {
  for (const std::string& comment : std::exchange(comments_, {})) {
    if (line_.fault()) return;
    // A comment on a move is on its result, though Done is still to come.
    SgfReplay confirmed = line_;
    confirmed.commit();
    notes_.add_comment(notes_.add_line(confirmed.actions()), comment);
  }
}

void SgfGame::open_branch() {
  end_node();
  if (draft_.fault()) return;
  // Now, so that it ranks above the lines that leave it earlier.
  notes_.add_line(line_.actions());
  forks_.push_back(line_);
}

void SgfGame::close_branch() {
  end_node();
  if (draft_.fault()) return;
  if (is_leaf_ && !line_.fault()) {
    is_main_line_ ? line_.finish() : line_.commit();
    report_fault();
  }
  if (!is_main_line_ || !forks_.empty()) notes_.add_line(line_.actions());
  if (std::exchange(is_main_line_, false)) draft_.record() = line_.record();
  is_leaf_ = false;
  if (forks_.empty()) {
    draft_.record().notes = std::move(notes_);
  } else {
    line_ = std::move(forks_.back());
    forks_.pop_back();
  }
}

}  // namespace ringside
