// The style sheet of the reviews' pages.
#pragma once

#include <string_view>

namespace ringside {

inline constexpr std::string_view kReviewStyle = R"css(
:root { color-scheme: light dark; --page: #f4f5f7; --card: #fff; --ink: #1d232b; --soft: #5d6875;
  --rule: #dde1e6; --good: #0a7d45; --bad: #cc2f2f; }
@media (prefers-color-scheme: dark) {
  :root { --page: #14181d; --card: #1e242b; --ink: #e6e9ed; --soft: #9aa5b1; --rule: #333c46;
    --good: #4cc98a; --bad: #ff7b72; }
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
code { display: inline-block; white-space: nowrap; font: .9em ui-monospace, monospace; }
td.soft, .line { word-spacing: .3em; }
.proof, td p { word-spacing: normal; }
.line { margin-top: 0; font-size: .9rem; }
.soft { color: var(--soft); font-weight: 400; }
.cards { display: grid; gap: 1rem; margin-top: 1rem;
  grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr)); }
.players { grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr)); }
.card { padding: 1rem; border: 1px solid var(--rule); border-radius: .6rem; background: var(--card); }
.card:target, tr:target { outline: 2px solid #3b82f6; }
.accuracy { font-size: 2rem; }
.counts { display: flex; flex-wrap: wrap; gap: .2rem 1rem; font-size: .9rem; }
.inaccuracy { --mark: #e0b000; } .mistake { --mark: #f07c1b; }
.blunder { --mark: #e03131; } .missed-win { --mark: #a45cf0; }
.mark { white-space: nowrap; font-weight: 400; }
.mark::before { content: ""; display: inline-block; width: .65em; height: .65em; margin-right: .35em;
  border-radius: 50%; background: var(--mark); }

.graph { position: relative; height: 14rem; margin: .5rem .5rem 1.4rem 2.4rem; font-size: .75rem; }
.graph svg { display: block; width: 100%; height: 100%; background: #39424d; outline: 1px solid var(--rule); }
.graph polygon { fill: #e9edf1; }
.graph line { stroke: #8793a0; stroke-dasharray: 4 4; vector-effect: non-scaling-stroke; }
.graph rect { fill: transparent; } .graph rect:hover { fill: #3b82f655; }
.graph > a, .graph > span { position: absolute; color: var(--soft); }
.graph > a { width: .8rem; height: .8rem; margin: -.4rem; border: 1.5px solid #fff; border-radius: 50%;
  background: var(--mark); }
.graph .x { top: 100%; transform: translate(-50%, .25rem); }
.graph .y { right: 100%; transform: translate(-.4rem, -50%); }
.trend svg { background: none; }
.trend polyline { fill: none; stroke: #3b82f6; stroke-width: 2.5; vector-effect: non-scaling-stroke; }
.trend > a { border-color: var(--card); }
.crowded > a { width: .35rem; height: .35rem; margin: -.175rem; border: 0; opacity: .6; }
.trend .x:nth-last-child(2) { transform: translate(0, .25rem); }
.trend .x:last-child { right: 0; transform: translate(0, .25rem); }
.win { --mark: #12a05c; } .draw, .unfinished { --mark: #8793a0; } .loss { --mark: #e03131; }
.bar { display: flex; min-width: 4rem; height: .9rem; border-radius: .2rem; overflow: hidden; background: var(--rule); }
.bar > span { background: var(--mark, #3b82f6); }
.card > .bar { margin: .9rem 0 .75rem; height: 1.6rem; }
td.plot { width: 35%; vertical-align: middle; }
td.name { overflow-wrap: anywhere; }

.shared { position: absolute; width: 0; height: 0; }
.board { display: block; width: 100%; margin: .6rem 0; border-radius: .4rem; background: #c3cfdb; }
.lines { stroke: #7b8a9a; }
#grid text { fill: #44515f; font-size: 14px; text-anchor: middle; dominant-baseline: central; }
.marker { stroke: #2a323b; } .marker.white { fill: #fff; } .marker.black { fill: #1b2026; }
.rim, .ring, .arrow { fill: none; }
.rim { stroke: #2a323b; stroke-width: 7.5; }
.ring { stroke-width: 5.5; } .ring.white { stroke: #fff; } .ring.black { stroke: #1b2026; }
.board g { stroke-linecap: round; }
.board .played { stroke: #e03131; stroke-width: 6; } .board .best { stroke: #0b9e57; stroke-width: 4; }
.board .row { stroke-width: 30; opacity: .25; }
b.played { color: var(--bad); } b.best { color: var(--good); }

.turns { padding: .3rem .5rem; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: .92rem; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .6rem; text-align: left; vertical-align: baseline; }
td { border-top: 1px solid var(--rule); }
th { color: var(--soft); font-weight: 600; }
.number { text-align: right; }
@media (max-width: 44rem) {
  .wide { display: none; }
  table { font-size: .75rem; }
  th, td { padding: .3rem .15rem; }
  td .mark { font-size: 0; } td .mark::before { font-size: 1rem; }
  .graph { height: 10rem; }
  .graph > a { width: .5rem; height: .5rem; margin: -.25rem; border-width: 1px; }
}
)css";

}  // namespace ringside
