#include "report/plot.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "platform/text.h"

namespace ringside {
namespace {

constexpr double kBarWidth = 0.8;
constexpr double kMostTicks = 7;
// In rem.
constexpr double kLeastHeight = 12;
constexpr double kLabelHeight = 1.3;
constexpr double kLetterWidth = 0.45;
constexpr std::size_t kLongestLabel = 20;

// Numbers come at round steps: 1, 2 or 5 times a power of ten, and never fractions.
Axis with_ticks(Axis axis) {
  if (!axis.ticks.empty()) return axis;
  const double least = std::max(1.0, (axis.high - axis.low) / kMostTicks);
  const double power = std::pow(10, std::floor(std::log10(least)));
  const std::array<double, 4> steps = {power, 2 * power, 5 * power, 10 * power};
  const double step = *std::lower_bound(steps.begin(), steps.end() - 1, least);
  for (auto count = std::llround(std::ceil(axis.low / step)); static_cast<double>(count) * step <= axis.high;
       ++count) {
    const double value = static_cast<double>(count) * step;
    axis.ticks.push_back({value, fmt::format("{:.0f}", value)});
  }
  return axis;
}

double share_along(const Axis& axis, double value) {
  return axis.high > axis.low ? std::clamp((value - axis.low) / (axis.high - axis.low), 0.0, 1.0) : 0;
}

std::string hinted(const std::string& shape, const PlotHint& hint) {
  const std::string content = fmt::format("<title>{}</title>{}", escape_html(hint.text), shape);
  if (hint.link.empty()) return fmt::format("<g>{}</g>\n", content);
  return fmt::format("<a href=\"{}\">{}</a>\n", escape_html(hint.link), content);
}

}  // namespace

Axis Axis::of_labels(std::string title, const std::vector<std::string>& labels) {
  Axis axis{std::move(title), -0.5, static_cast<double>(labels.size()) - 0.5};
  for (const std::string& label : labels) {
    const std::string shown = fmt::format("{:.{}}", label, kLongestLabel);
    axis.ticks.push_back({static_cast<double>(axis.ticks.size()), shown == label ? shown : shown + "…"});
  }
  return axis;
}

Axis Axis::of_percent() { return {"", 0, 100, {{0, "0%"}, {50, "50%"}, {100, "100%"}}}; }

Plot::Plot(Axis across, Axis up) : across_(with_ticks(std::move(across))), up_(with_ticks(std::move(up))) {
  for (const Axis::Tick& tick : up_.ticks)
    line({{across_.low, tick.value}, {across_.high, tick.value}}, "grid");
}

PlotPoint Plot::place(PlotPoint point) const {
  return {100 * share_along(across_, point.x), 100 * (1 - share_along(up_, point.y))};
}

std::string Plot::path(const std::vector<PlotPoint>& points) const {
  std::string text;
  for (const PlotPoint point : points) text += fmt::format("{:.2f},{:.2f} ", place(point).x, place(point).y);
  return text;
}

std::string Plot::rectangle(std::string_view style, PlotPoint low, PlotPoint high) const {
  return fmt::format(R"(<polygon class="{}" points="{}"/>)", style,
                     path({low, {low.x, high.y}, high, {high.x, low.y}}));
}

void Plot::line(const std::vector<PlotPoint>& points, std::string_view style) {
  stretched_ += fmt::format("<polyline class=\"{}\" points=\"{}\"/>\n", style, path(points));
}

void Plot::area(const std::vector<PlotPoint>& outline, std::string_view style) {
  stretched_ += fmt::format("<polygon class=\"{}\" points=\"{}\"/>\n", style, path(outline));
}

void Plot::bar(PlotPoint top, const PlotHint& hint) {
  stretched_ += hinted(rectangle("solid", {top.x - kBarWidth / 2, 0}, {top.x + kBarWidth / 2, top.y}), hint);
}

void Plot::strip(double x, const PlotHint& hint) {
  stretched_ += hinted(rectangle("strip", {x - 0.5, up_.low}, {x + 0.5, up_.high}), hint);
}

void Plot::dot(PlotPoint centre, const PlotHint& hint, std::string_view style) {
  overlay_ += hinted(fmt::format(R"(<circle class="{}" cx="{:.2f}%" cy="{:.2f}%" r="5"/>)", style,
                                 place(centre).x, place(centre).y),
                     hint);
}

std::string Plot::figure(std::string_view caption, std::string_view style) const {
  std::string labels =
      fmt::format(R"(<text y="-10">{}</text><text x="50%" y="100%" dy="34" text-anchor="middle">{}</text>)",
                  escape_html(up_.title), escape_html(across_.title));
  for (const Axis::Tick& tick : across_.ticks) {
    const double x = place({tick.value, 0}).x;
    const std::string_view anchor = x == 0 ? "start" : x == 100 ? "end" : "middle";
    labels += fmt::format(R"(<text x="{:.2f}%" y="100%" dy="17" text-anchor="{}">{}</text>)", x, anchor,
                          escape_html(tick.text));
  }
  std::size_t longest = 0;
  for (const Axis::Tick& tick : up_.ticks) {
    longest = std::clamp(tick.text.size(), longest, kLongestLabel + 1);
    labels += fmt::format(R"(<text x="-7" y="{:.2f}%" dy="4" text-anchor="end">{}</text>)",
                          place({0, tick.value}).y, escape_html(tick.text));
  }
  return fmt::format(R"(<figure class="card"><figcaption>{0}</figcaption>
<div class="chart {1}" style="height:{2:.1f}rem;margin-left:{3:.1f}rem"><svg role="group" aria-label="{0}">
<svg viewBox="0 0 100 100" preserveAspectRatio="none">
{4}</svg>{5}
{6}</svg></div></figure>
)",
                     escape_html(caption), style,
                     std::max(kLeastHeight, kLabelHeight * static_cast<double>(up_.ticks.size())),
                     kLetterWidth * static_cast<double>(longest + 1), stretched_, labels, overlay_);
}

}  // namespace ringside
