#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <nlohmann/json.hpp>

#include "match/rating_list.h"
#include "match/report.h"
#include "platform/text.h"
#include "report/html.h"
#include "report/plot.h"

namespace ringside {
namespace {

constexpr std::size_t kMostPlottedRatings = 30;
constexpr std::size_t kMostPlottedGroups = 10;
constexpr std::size_t kMostUncrowdedDots = 80;

// In the order of RatingScale.
constexpr std::array<std::string_view, 3> kScaleNames = {"mean", "levels", "anchors"};
constexpr std::array<std::string_view, 3> kScaleSentences = {
    "The ratings have a mean of zero.", "Ringside's levels (*) fix the scale, on which level 1 has 0.",
    "The anchors (*) fix the scale."};

TextTable group_table(const RatingGroup& group) {
  TextTable table({"#", "Player", "Elo", "95% interval", "Games", "Score", "Above next"}, "llrrrRr");
  for (const RatedPlayer& player : group.players) {
    table.add({std::to_string(table.size() + 1), player.name + (player.is_anchor ? " *" : ""),
               std::to_string(std::lround(player.elo.value)),
               fmt::format("{} to {}", std::lround(player.elo.low), std::lround(player.elo.high)),
               std::to_string(player.tally.games()), fmt::format("{:.1f}%", 100 * player.tally.score()),
               player.superiority ? fmt::format("{:.1f}%", 100 * *player.superiority) : "-"});
  }
  return table;
}

std::string group_summary(const RatingGroup& group) {
  return fmt::format("{} White's advantage is {} Elo, in {} {}.",
                     kScaleSentences[static_cast<std::size_t>(group.scale)], to_string(group.white_advantage),
                     group.games, group.games == 1 ? "game" : "games");
}

std::string group_heading(std::size_t index) {
  return fmt::format("Group {}, which never met the others", index + 1);
}

std::string group_figures(const RatingGroup& group) {
  std::vector<std::pair<std::string, Interval>> leaders;
  double most_games = 0;
  for (const RatedPlayer& player : group.players) {
    if (leaders.size() < kMostPlottedRatings) leaders.emplace_back(player.name, player.elo);
    most_games = std::max(most_games, static_cast<double>(player.tally.games()));
  }
  constexpr double kRoom = 50;
  Plot field({"Elo", group.players.back().elo.value - kRoom, group.players.front().elo.value + kRoom},
             {"games", 0, 1.1 * most_games});
  for (const RatedPlayer& player : group.players)
    field.dot({player.elo.value, static_cast<double>(player.tally.games())}, {player.name});
  return fmt::format("<div class=\"cards plots\">\n{}{}</div>\n", intervals_figure(leaders),
                     field.figure("Each player's rating and games",
                                  group.players.size() > kMostUncrowdedDots ? "crowded" : ""));
}

}  // namespace

std::string rating_list_text(const RatingList& list) {
  std::vector<std::string> parts;
  parts.reserve(list.groups.size() + 1);
  for (const RatingGroup& group : list.groups) {
    parts.push_back(fmt::format("{}{}\n{}\n",
                                list.groups.size() > 1 ? group_heading(parts.size()) + "\n\n" : "",
                                group_table(group).text(), group_summary(group)));
  }
  std::string remarks;
  for (const std::string& remark : list.remarks) remarks += escape_controls(remark) + '\n';
  if (!remarks.empty()) parts.push_back(remarks);
  return fmt::format("{}", fmt::join(parts, "\n"));
}

std::string rating_list_json(const RatingList& list) {
  using Object = nlohmann::ordered_json;
  const auto add_advantage = [](Object& object, const RatingGroup& group) {
    object["white_advantage"] = group.white_advantage.value;
    object["white_advantage_interval"] = {group.white_advantage.low, group.white_advantage.high};
  };
  Object report{{"games", list.games}, {"duplicates", list.duplicates}};
  add_advantage(report, list.groups.front());
  for (const RatingGroup& group : list.groups) {
    Object summary{{"players", group.players.size()},
                   {"games", group.games},
                   {"scale", kScaleNames[static_cast<std::size_t>(group.scale)]}};
    add_advantage(summary, group);
    report["groups"].push_back(std::move(summary));
    const std::size_t number = report["groups"].size();
    for (const RatedPlayer& player : group.players) {
      report["players"].push_back(
          {{"name", player.name},
           {"elo", player.elo.value},
           {"elo_interval", {player.elo.low, player.elo.high}},
           {"games", player.tally.games()},
           {"wins", player.tally.wins},
           {"draws", player.tally.draws},
           {"losses", player.tally.losses},
           {"superiority", player.superiority ? Object(*player.superiority) : Object()},
           {"anchor", player.is_anchor},
           {"group", number}});
    }
  }
  report["remarks"] = list.remarks;
  return report.dump(2, ' ', false, Object::error_handler_t::replace) + '\n';
}

std::string rating_list_html(const RatingList& list, const std::string& title) {
  std::string body =
      "<p class=\"soft\">Ratings in YINSH, by Ringside. “Above next” is the chance of being better than the "
      "next player.</p>\n";
  for (std::size_t index = 0; index < list.groups.size(); ++index) {
    const RatingGroup& group = list.groups[index];
    if (list.groups.size() > 1) body += fmt::format("<h2>{}</h2>\n", group_heading(index));
    const std::string table = group_table(group).html();
    const std::string figures = index < kMostPlottedGroups ? group_figures(group) : "";
    // The plots of a long list would be lost below it.
    const bool is_long = group.players.size() > kMostPlottedRatings;
    body += fmt::format("<p>{}</p>\n{}{}", escape_html(group_summary(group)), is_long ? figures : table,
                        is_long ? table : figures);
  }
  return html_document(title, body + remarks_html(list.remarks));
}

}  // namespace ringside
