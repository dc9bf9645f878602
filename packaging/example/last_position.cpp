// Reads a game in any format from standard input, and draws its last position in SVG.
#include <ringside/records.h>

#include <iostream>

int main() {
  ringside::api::GameReader reader(std::cin, "standard input");
  const ringside::api::Game game = reader.next().value();
  ringside::api::Position position = game.start;
  for (const std::string& action : game.actions) position = position.after(action);
  std::cout << ringside::api::draw_svg(position) << '\n';
}
