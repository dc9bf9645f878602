// A small chart in SVG. The page's style sheet gives its classes their colours.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ringside {

struct Axis {
  std::string title;
  double low = 0;
  double high = 1;
  // If given, these stand at 0, 1, 2 and so on, in place of numbers.
  std::vector<std::string> labels;

  static Axis of_labels(std::string title, std::vector<std::string> labels);
};

struct PlotPoint {
  double x = 0;
  double y = 0;
};

// Whatever lies past an axis's end is drawn at that end.
class Plot {
 public:
  Plot(Axis across, Axis up);

  void line(const std::vector<PlotPoint>& points, std::string_view style);
  void area(const std::vector<PlotPoint>& outline);
  // From zero up to `top`. `note` shows under the pointer.
  void bar(PlotPoint top, const std::string& note);
  void dot(PlotPoint centre, const std::string& note);

  std::string svg(const std::string& description) const;

 private:
  PlotPoint place(PlotPoint point) const;
  std::string path(const std::vector<PlotPoint>& points) const;
  void draw_axes();

  Axis across_;
  Axis up_;
  double left_;
  double bottom_;
  std::string shapes_;
};

}  // namespace ringside
