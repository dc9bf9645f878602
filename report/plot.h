// A chart in SVG, for a page from report/html.h. It takes any width, and its text keeps its size.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ringside {

struct Axis {
  struct Tick {
    double value = 0;
    std::string text;
  };

  std::string title;
  double low = 0;
  double high = 1;
  std::vector<Tick> ticks;  // if none are given, round numbers

  // The labels stand at 0, 1, 2 and so on.
  static Axis of_labels(std::string title, const std::vector<std::string>& labels);
  static Axis of_percent();
};

struct PlotPoint {
  double x = 0;
  double y = 0;
};

// What shows under the pointer, and where a click leads.
struct PlotHint {
  std::string text;
  std::string link;
};

// Whatever lies past an axis's end is drawn at that end. A `style` is a class of the style sheet: a line is
// a "trace", a "bound" or a "grid", and a dot takes the colour of a mark or a result.
class Plot {
 public:
  Plot(Axis across, Axis up);

  void line(const std::vector<PlotPoint>& points, std::string_view style = "trace");
  void area(const std::vector<PlotPoint>& outline, std::string_view style = "band");
  // From zero up to `top`, and nearly 1 wide.
  void bar(PlotPoint top, const PlotHint& hint);
  void dot(PlotPoint centre, const PlotHint& hint, std::string_view style = "");
  // The whole height, 1 wide, and unseen until the pointer is over it.
  void strip(double x, const PlotHint& hint);

  // A card with the caption over the chart.
  std::string figure(std::string_view caption, std::string_view style = "") const;

 private:
  // In hundredths of the width and the height, from the top left.
  PlotPoint place(PlotPoint point) const;
  std::string path(const std::vector<PlotPoint>& points) const;
  std::string rectangle(std::string_view style, PlotPoint low, PlotPoint high) const;

  Axis across_;
  Axis up_;
  std::string stretched_;  // lines and areas
  std::string overlay_;    // what keeps its shape
};

}  // namespace ringside
