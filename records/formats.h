// The readers behind RecordReader. Each looks_like function says whether a line can open its format. Each
// read function takes the lines of one game. It stops at a line that opens another format, and leaves the
// record unbegun if there is no game before that. The writers behind RecordWriter come last.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "records/record_builder.h"
#include "records/record_lines.h"

namespace ringside {

enum class Format : std::uint8_t { kNone, kStoredGames, kSgf, kMoves, kCol333, kBga };

Format format_of(std::string_view line);
// Whether the line opens a game in a format other than `own`, as where files were joined.
bool opens_other_format(std::string_view line, Format own);
// The same for the first line that has a format, if the current line may be part of a title above that.
bool is_title_of_other_format(RecordLines& lines, Format own);
// Where files were joined and the first lacked its last line end, a game opens after the `length` bytes that
// close a log. Gives only those bytes then, and otherwise the whole line.
std::string_view before_next_game(std::string_view line, std::size_t length);

// SGF's standard properties for tags, and for annotations. Any other tag is TAG[name value].
struct SgfName {
  std::string_view property;
  std::string_view meaning;
};
inline constexpr std::array<SgfName, 8> kSgfTags = {{{"EV", "Event"},
                                                     {"PC", "Site"},
                                                     {"RO", "Round"},
                                                     {"GN", "GameName"},
                                                     {"GC", "GameComment"},
                                                     {"AN", "Annotator"},
                                                     {"SO", "Source"},
                                                     {"CP", "Copyright"}}};
inline constexpr std::array<SgfName, 6> kSgfAnnotations = {
    {{"TE[1]", "!"}, {"TE[2]", "!!"}, {"BM[1]", "?"}, {"BM[2]", "??"}, {"IT[]", "!?"}, {"DO[]", "?!"}}};

bool looks_like_sgf(std::string_view line);
void read_sgf(RecordLines& lines, RecordBuilder& builder);

bool looks_like_bga_log(std::string_view line);
// The "Move 12 : 4:14:22 PM" above each entry, in any language.
bool looks_like_bga_header(std::string_view line);
void read_bga_log(RecordLines& lines, RecordBuilder& builder);

bool looks_like_col333_log(std::string_view line);
void read_col333_log(RecordLines& lines, RecordBuilder& builder);

// Action lists, official notation and CodinGame's turn lists share their words.
bool looks_like_moves(std::string_view line);
// Of the lines that look like moves, those that can be a game's first; and those that can be nothing else.
bool opens_moves(std::string_view text);
bool surely_opens_moves(std::string_view text);
// Tells an action list from the other two by its first lines.
bool has_a_game_on_each_line(std::span<const std::string_view> lines);
// How many lines at the end hold nothing but whole comments.
std::size_t lines_of_last_comment(std::span<const std::string_view> lines);
void read_action_list(RecordLines& lines, RecordBuilder& builder);
void read_turns(RecordLines& lines, RecordBuilder& builder);

Result<std::string> write_official(const Record& record);
Result<std::string> write_sgf(const Record& record);

}  // namespace ringside
