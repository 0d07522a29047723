#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <vector>

#include "common/core/names.hpp"
#include "common/core/point.hpp"

namespace inarow::gomoku {

enum class Color : std::uint8_t { black, white };
inline constexpr auto color_names = names<Color>("black", "white");

[[nodiscard]] constexpr Color opposite(Color color) {
  return color == Color::black ? Color::white : Color::black;
}

inline constexpr int min_size = 9;
inline constexpr int default_size = 15;
inline constexpr int max_size = 20;

// A square grid of stones. Any point may be asked about: one off the board holds no stone, and
// is not empty either.
class Board {
 public:
  explicit Board(int size) : size_(size) { assert(size >= min_size && size <= max_size); }

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] Point centre() const { return {size_ / 2, size_ / 2}; }
  [[nodiscard]] bool contains(Point p) const {
    return p.column >= 0 && p.column < size_ && p.row >= 0 && p.row < size_;
  }

  [[nodiscard]] bool is_empty(Point p) const { return contains(p) && cells_[index(p)] == 0; }
  [[nodiscard]] bool holds(Point p, Color color) const {
    return contains(p) && cells_[index(p)] == code(color);
  }
  [[nodiscard]] int empty_count() const { return size_ * size_ - stones_; }

  // The points that pass a test, column by column.
  template <class Test>
  [[nodiscard]] std::vector<Point> points_where(Test passes) const {
    std::vector<Point> points;
    for (int column = 0; column < size_; ++column) {
      for (int row = 0; row < size_; ++row) {
        if (passes(Point{column, row})) points.push_back({column, row});
      }
    }
    return points;
  }

  void put(Point p, Color color) {
    assert(is_empty(p));
    cells_[index(p)] = code(color);
    ++stones_;
  }

  void lift(Point p) {
    assert(contains(p) && !is_empty(p));
    cells_[index(p)] = 0;
    --stones_;
  }

  bool operator==(const Board&) const = default;

 private:
  static constexpr int index(Point p) { return p.row * max_size + p.column; }
  static constexpr std::uint8_t code(Color color) { return color == Color::black ? 1 : 2; }

  int size_;
  int stones_ = 0;
  std::array<std::uint8_t, max_size * max_size> cells_{};
};

}  // namespace inarow::gomoku
