#include "report/plot.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "platform/text.h"

namespace ringside {
namespace {

constexpr double kWidth = 480;
constexpr double kRight = kWidth - 20;
constexpr double kTop = 12;
constexpr double kLeftOfNumbers = 62;
constexpr double kLeftOfLabels = 140;
constexpr double kLeastBottom = 230;
constexpr double kLabelHeight = 20;
constexpr double kFooter = 44;
constexpr double kBarWidth = 0.8;
constexpr double kMostTicks = 7;

struct Tick {
  double value = 0;
  std::string text;
};

// Numbers come at round steps: 1, 2 or 5 times a power of ten, and never fractions.
std::vector<Tick> ticks_of(const Axis& axis) {
  std::vector<Tick> ticks;
  for (const std::string& label : axis.labels) ticks.push_back({static_cast<double>(ticks.size()), label});
  if (!ticks.empty()) return ticks;
  const double least = std::max(1.0, (axis.high - axis.low) / kMostTicks);
  const double power = std::pow(10, std::floor(std::log10(least)));
  const std::array<double, 4> steps = {power, 2 * power, 5 * power, 10 * power};
  const double step = *std::lower_bound(steps.begin(), steps.end() - 1, least);
  for (auto count = std::llround(std::ceil(axis.low / step)); static_cast<double>(count) * step <= axis.high;
       ++count) {
    const double value = static_cast<double>(count) * step;
    ticks.push_back({value, fmt::format("{:.0f}", value)});
  }
  return ticks;
}

double share_along(const Axis& axis, double value) {
  return axis.high > axis.low ? std::clamp((value - axis.low) / (axis.high - axis.low), 0.0, 1.0) : 0;
}

std::string text_at(PlotPoint place, std::string_view anchor, std::string_view text) {
  return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}">{}</text>)", place.x, place.y, anchor,
                     escape_html(text));
}

}  // namespace

Axis Axis::of_labels(std::string title, std::vector<std::string> labels) {
  const auto count = static_cast<double>(labels.size());
  return {std::move(title), -0.5, count - 0.5, std::move(labels)};
}

Plot::Plot(Axis across, Axis up)
    : across_(std::move(across)),
      up_(std::move(up)),
      left_(up_.labels.empty() ? kLeftOfNumbers : kLeftOfLabels),
      bottom_(std::max(kLeastBottom, kLabelHeight * static_cast<double>(up_.labels.size()))) {
  draw_axes();
}

void Plot::draw_axes() {
  for (const Tick& tick : ticks_of(up_)) {
    line({{across_.low, tick.value}, {across_.high, tick.value}}, "grid");
    shapes_ += text_at({left_ - 6, place({0, tick.value}).y + 4}, "end", tick.text);
  }
  for (const Tick& tick : ticks_of(across_))
    shapes_ += text_at({place({tick.value, 0}).x, bottom_ + 16}, "middle", tick.text);
  shapes_ += text_at({(left_ + kRight) / 2, bottom_ + kFooter - 8}, "middle", across_.title);
  shapes_ +=
      "<g transform=\"rotate(-90)\">" + text_at({-(kTop + bottom_) / 2, 12}, "middle", up_.title) + "</g>\n";
}

PlotPoint Plot::place(PlotPoint point) const {
  return {std::lerp(left_, kRight, share_along(across_, point.x)),
          std::lerp(bottom_, kTop, share_along(up_, point.y))};
}

std::string Plot::path(const std::vector<PlotPoint>& points) const {
  std::string text;
  for (const PlotPoint point : points) text += fmt::format("{:.1f},{:.1f} ", place(point).x, place(point).y);
  return text;
}

void Plot::line(const std::vector<PlotPoint>& points, std::string_view style) {
  shapes_ += fmt::format("<polyline class=\"{}\" points=\"{}\"/>\n", style, path(points));
}

void Plot::area(const std::vector<PlotPoint>& outline) {
  shapes_ += fmt::format("<polygon class=\"band\" points=\"{}\"/>\n", path(outline));
}

void Plot::bar(PlotPoint top, const std::string& note) {
  const double left = top.x - kBarWidth / 2;
  const double right = top.x + kBarWidth / 2;
  shapes_ += fmt::format("<polygon class=\"solid\" points=\"{}\"><title>{}</title></polygon>\n",
                         path({{left, 0}, {left, top.y}, {right, top.y}, {right, 0}}), escape_html(note));
}

void Plot::dot(PlotPoint centre, const std::string& note) {
  shapes_ +=
      fmt::format("<circle class=\"solid\" cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"4\"><title>{}</title></circle>\n",
                  place(centre).x, place(centre).y, escape_html(note));
}

std::string Plot::svg(const std::string& description) const {
  return fmt::format("<svg viewBox=\"0 0 {} {}\" role=\"img\" aria-label=\"{}\">\n{}</svg>", kWidth,
                     bottom_ + kFooter, escape_html(description), shapes_);
}

}  // namespace ringside
