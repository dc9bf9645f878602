#include "report/html.h"

#include <fmt/format.h>

#include "platform/text.h"
#include "report/board_svg.h"

namespace ringside {
namespace {

constexpr std::string_view kStyleSheet = R"css(
:root { color-scheme: light dark; --page: #f4f5f7; --card: #fff; --ink: #1d232b; --soft: #5d6875;
  --rule: #dde1e6; --good: #0a7d45; --bad: #cc2f2f; --accent: #2f74dc; }
@media (prefers-color-scheme: dark) {
  :root { --page: #14181d; --card: #1e242b; --ink: #e6e9ed; --soft: #9aa5b1; --rule: #333c46;
    --good: #4cc98a; --bad: #ff7b72; --accent: #6cb0f5; }
}
* { box-sizing: border-box; }
body { max-width: 68rem; margin: 0 auto; padding: 1.5rem 1rem 3rem; background: var(--page);
  color: var(--ink); font: 16px/1.45 system-ui, sans-serif; }
h1, h3 { margin: 0; overflow-wrap: anywhere; }
h1 { font-size: 1.7rem; }
h2 { margin: 2rem 0 .6rem; font-size: 1.2rem; }
h3 { font-size: 1rem; }
p { margin: .3rem 0; overflow-wrap: anywhere; }
a { color: inherit; }
.remarks { padding-left: 1.2rem; color: var(--bad); overflow-wrap: anywhere; }
code { display: inline-block; white-space: nowrap; font: .9em ui-monospace, monospace; }
td.soft, .line { word-spacing: .3em; }
.proof, td p { word-spacing: normal; }
.line { margin-top: 0; font-size: .9rem; }
.soft { color: var(--soft); font-weight: 400; }
.cards { display: grid; gap: 1rem; margin-top: 1rem;
  grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr)); }
.players { grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr)); }
.plots { grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr)); }
.cards > .card { min-width: 0; margin: 0; }
.card { margin: 1rem 0; padding: 1rem; border: 1px solid var(--rule); border-radius: .6rem; background: var(--card); }
.card:target, tr:target { outline: 2px solid var(--accent); }
.accuracy { font-size: 2rem; }
.counts { display: flex; flex-wrap: wrap; gap: .2rem 1rem; font-size: .9rem; }
.inaccuracy { --mark: #e0b000; } .mistake { --mark: #f07c1b; }
.blunder { --mark: #e03131; } .missed-win { --mark: #a45cf0; }
.mark { white-space: nowrap; font-weight: 400; }
.mark::before { content: ""; display: inline-block; width: .65em; height: .65em; margin-right: .35em;
  border-radius: 50%; background: var(--mark); }

figcaption { font-weight: 600; }
.chart { margin: 1.6rem .5rem 1.8rem; }
.chart svg { overflow: visible; }
.chart > svg { display: block; width: 100%; height: 100%; }
.chart text { fill: var(--soft); font-size: .75rem; }
.chart polyline { fill: none; stroke: var(--accent); stroke-width: 2; vector-effect: non-scaling-stroke; }
.chart .grid { stroke: var(--rule); stroke-width: 1; }
.chart .bound { stroke: var(--mark, var(--bad)); stroke-width: 1; stroke-dasharray: 5 4; }
.chart .band { fill: var(--accent); opacity: .18; }
.chart .solid { fill: var(--accent); }
.chart .strip { fill: transparent; } .chart .strip:hover { fill: #3b82f655; }
.chart circle { fill: var(--mark, var(--accent)); stroke: var(--card); stroke-width: 1.5; }
.crowded circle { r: 3px; stroke: none; opacity: .6; }
.chances > svg { background: #39424d; outline: 1px solid var(--rule); }
.chances .band { fill: #e9edf1; opacity: 1; }
.chances .grid { stroke: none; }
.chances circle { stroke: #fff; }
.win { --mark: #12a05c; } .draw, .unfinished { --mark: #8793a0; } .loss { --mark: #e03131; }
.bar { display: flex; min-width: 4rem; height: .9rem; border-radius: .2rem; overflow: hidden; background: var(--rule); }
.bar > span { background: var(--mark, var(--accent)); }
.card > .bar { margin: .9rem 0 .75rem; height: 1.6rem; }
td.plot { width: 35%; vertical-align: middle; }
td.name { overflow-wrap: break-word; max-width: 40rem; }

.shared { position: absolute; width: 0; height: 0; }
.board { display: block; width: 100%; margin: .6rem 0; border-radius: .4rem; background: #c3cfdb; }
b.played { color: var(--bad); } b.best { color: var(--good); }

.turns { padding: .3rem .5rem; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: .92rem; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .6rem; text-align: left; vertical-align: baseline; }
td { border-top: 1px solid var(--rule); }
th { color: var(--soft); font-weight: 600; }
.number { text-align: right; }
td.number { white-space: nowrap; }

button, select { min-height: 2.5rem; max-width: 100%; padding: 0 .7rem; border: 1px solid var(--rule); border-radius: .4rem;
  background: var(--page); color: inherit; font: inherit; }
button:enabled, #games tr[data-place], #actions tr[data-step] { cursor: pointer; }
button:disabled { opacity: .4; }
.controls { display: flex; flex-wrap: wrap; align-items: center; gap: .4rem; margin: .5rem 0; }
.controls > button { flex: 1; }
.seat { display: flex; justify-content: space-between; gap: 1rem; font-variant-numeric: tabular-nums; }
.seat strong { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.seat span { white-space: nowrap; }
@media (max-width: 30rem) { .seat { flex-direction: column; gap: 0; } }
#viewer .board { max-height: 68vh; }
#viewer .turns { position: relative; min-height: 16rem; }
#viewer .turns > div { position: absolute; inset: .3rem .5rem; overflow-y: auto; }
#actions th { position: sticky; top: 0; background: var(--card); }
.current { background: #3b82f630; }
[hidden] { display: none !important; }

@media (max-width: 44rem) {
  .wide { display: none; }
  table { font-size: .75rem; }
  th, td { padding: .3rem .15rem; }
  td .mark { font-size: 0; } td .mark::before { font-size: 1rem; }
  td.name { max-width: 9rem; }
  .chances circle { r: 3.5px; stroke-width: 1; }
}
)css";

}  // namespace

std::string html_document(std::string_view title, std::string_view body_html) {
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="generator" content="Ringside">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{0}</title>
<style>{1}{2}</style>
</head>
<body>
<h1>{0}</h1>
{3}</body>
</html>
)",
                     escape_html(title), kStyleSheet, board_style(), body_html);
}

std::string remarks_html(std::span<const std::string> remarks) {
  std::string items;
  for (const std::string& remark : remarks) items += "<li>" + escape_html(remark) + "</li>\n";
  return items.empty() ? "" : "<ul class=\"remarks\">\n" + items + "</ul>\n";
}

}  // namespace ringside
