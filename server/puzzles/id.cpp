#include <fmt/core.h>

#include <algorithm>

#include "common/core/digest.hpp"
#include "server/puzzles/puzzle.hpp"

namespace inarow::puzzles {

std::string id_of(const gomoku::Settings& settings) {
  const int size = settings.size;
  const Point corner{size - 1, size - 1};
  std::array<std::string, symmetries> pictures;
  for (int symmetry = 0; symmetry < symmetries; ++symmetry) {
    std::string& picture = pictures.at(symmetry);
    picture.assign(static_cast<std::size_t>(size) * size, '.');
    for (std::size_t ply = 0; ply < settings.setup.size(); ++ply) {
      const gomoku::Move move = settings.setup[ply];
      if (!move) continue;
      // In half steps, as a board of even size has no point at its centre.
      const Point doubled = turned(2 * *move - corner, symmetry) + corner;
      picture.at(doubled.row / 2 * size + doubled.column / 2) = ply % 2 == 0 ? 'x' : 'o';
    }
  }
  const std::string text = fmt::format("{} {} {}", gomoku::rule_names.of(settings.rule),
                                       settings.setup.size() % 2, std::ranges::min(pictures));
  return to_hex(sha256(text)).substr(0, 10);
}

}  // namespace inarow::puzzles
