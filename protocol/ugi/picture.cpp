#include "protocol/ugi/picture.h"

#include <fmt/format.h>

#include "engine/rules/legality.h"
#include "engine/rules/position_string.h"

namespace ringside::ugi {
namespace {

constexpr int kCellWidth = 5;
constexpr int kHeight = 20;

class Canvas {
 public:
  // Columns stand upright, and each is half a step lower than the one to its left.
  void write(Coordinates place, const std::string& text) {
    std::string& line = lines_[kHeight - 5 - (2 * place.row - place.column)];
    const std::size_t first = (place.column + 1) * kCellWidth + 1 - text.size() / 2;
    line.resize(std::max(line.size(), first + text.size()), ' ');
    line.replace(first, text.size(), text);
  }
  std::vector<std::string> lines() const { return lines_; }

 private:
  std::vector<std::string> lines_{kHeight};
};

std::string cell_text(const Position& position, Point point, Action last) {
  const Piece piece = position.at(point);
  const std::string symbol(1, kPieceLetters[static_cast<int>(piece)]);
  const bool is_last = last.kind() == ActionKind::kMove ? point == last.from() || point == last.to()
                                                        : last == Action::place(point);
  if (is_last) return '[' + symbol + ']';
  return piece == Piece::kWhiteRing || piece == Piece::kBlackRing ? '(' + symbol + ')' : symbol;
}

std::string state_of_play(const Position& position) {
  if (!position.is_over()) return describe_duty(position) + '.';
  const Outcome outcome = position.outcome();
  const char* result = outcome == Outcome::kDraw        ? "A draw"
                       : outcome == Outcome::kWhiteWins ? "White wins"
                                                        : "Black wins";
  switch (position.ending()) {
    case Ending::kMarkers: return fmt::format("{}: the markers have run out.", result);
    case Ending::kBlocked: return fmt::format("{}: no ring can move.", result);
    default: return fmt::format("{}.", result);
  }
}

}  // namespace

std::vector<std::string> draw_position(const Position& position, Action last) {
  Canvas canvas;
  for (const Point point : kAllPoints) {
    const Coordinates place = coordinates_of(point);
    canvas.write(place, cell_text(position, point, last));
    if (const Coordinates left{place.column - 1, place.row}; !point_at(left)) {
      canvas.write(left, std::to_string(place.row + 1));
    }
  }
  std::vector<std::string> lines = canvas.lines();
  std::string letters = "  ";
  for (int column = 0; column < kGridSize; ++column)
    letters += fmt::format("{:>{}c}", 'a' + column, kCellWidth);
  lines.push_back(letters);
  lines.emplace_back();
  lines.push_back(fmt::format("White {}, Black {}, first to {}; {} markers left. {}",
                              position.score(Side::kWhite), position.score(Side::kBlack),
                              position.rules().winning_score(), position.markers_left(),
                              state_of_play(position)));
  return lines;
}

}  // namespace ringside::ugi
