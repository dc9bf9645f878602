// Standings for people and for scripts.
#pragma once

#include "match/standings.h"
#include "report/table.h"

namespace ringside {

// Those who take part, by their places in the tournament's list, the highest rated first.
std::vector<std::size_t> ranking(const Standings& standings);

TextTable standings_table(const Standings& standings);
// Empty for two players, and for a ladder.
TextTable crosstable(const Standings& standings);
// Labels and values, with no headings: the Elo and the SPRT for two players, or the level on a ladder, then
// the games and their endings.
TextTable summary_table(const Standings& standings);
// The forfeits, engines that changed, and the games that are repeats, duplicates or missing. One shard of
// several misses none.
std::vector<std::string> remarks(const Standings& standings, Shard shard = {});

// One line: "12-1-7, Elo +88.7 +/- 120.3, LLR 0.52", the level so far, or who leads.
std::string brief_report(const Standings& standings);
// The standings and the summary.
std::string live_report(const Standings& standings);
std::string text_report(const Standings& standings, Shard shard = {});
std::string json_report(const Standings& standings);
// Names and their ratings, from the top down. There must be one at least.
std::string intervals_figure(const std::vector<std::pair<std::string, Interval>>& ratings);
// With no title, one is made from the engines' names. `games_html` is from a GameViewer.
std::string html_report(const Standings& standings, const std::string& title = "",
                        std::string_view games_html = "");

}  // namespace ringside
