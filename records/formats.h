// The readers behind RecordReader. Each looks_like function says whether a line can open its format. Each
// read function takes the lines of one game, or leaves the draft unbegun if there are no more games.
// The writers behind RecordWriter come last.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "records/draft.h"
#include "records/record_lines.h"

namespace ringside {

bool looks_like_sgf(std::string_view line);
void read_sgf(RecordLines& lines, Draft& draft);

bool looks_like_bga_log(std::string_view line);
// The "Move 12 : 4:14:22 PM" above each entry, in any language.
bool looks_like_bga_header(std::string_view line);
void read_bga_log(RecordLines& lines, Draft& draft);

bool looks_like_col333_log(std::string_view line);
void read_col333_log(RecordLines& lines, Draft& draft);

// Action lists, official notation and CodinGame's turn lists share their words.
bool looks_like_moves(std::string_view line);
// Tells an action list from the other two by its first lines.
bool has_a_game_on_each_line(std::span<const std::string_view> lines);
// How many lines at the end hold nothing but whole comments.
std::size_t lines_of_last_comment(std::span<const std::string_view> lines);
void read_action_list(RecordLines& lines, Draft& draft);
void read_turns(RecordLines& lines, Draft& draft);

Result<std::string> write_official(const Record& record);
Result<std::string> write_sgf(const Record& record);

}  // namespace ringside
