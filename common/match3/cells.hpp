#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>

#include "common/core/point.hpp"

namespace inarow::match3 {

inline constexpr int min_side = 5;
inline constexpr int max_side = 12;

inline constexpr Point rightward{1, 0};
inline constexpr Point upward{0, 1};
inline constexpr std::array four_sides{rightward, upward, -1 * rightward, -1 * upward};

// A set of cells, visited lowest first and then leftmost: the order that breaks the rules' ties.
// Not std::bitset, which can't skip to its next member.
class Cells {
 public:
  class Iterator;
  struct End {};

  Cells() = default;
  Cells(std::initializer_list<Point> cells) {
    for (const Point cell : cells) insert(cell);
  }

  void insert(Point cell) { words_[cell.row / rows_per_word] |= bit_of(cell); }

  // The cells of `row` from column `first` to column `last`.
  void insert_run(int row, int first, int last) {
    words_[row / rows_per_word] |= bit_of({last, row}) * 2 - bit_of({first, row});
  }

  [[nodiscard]] bool contains(Point cell) const {
    return (words_[cell.row / rows_per_word] & bit_of(cell)) != 0;
  }
  [[nodiscard]] bool empty() const { return (words_[0] | words_[1] | words_[2]) == 0; }
  [[nodiscard]] int size() const {
    return std::popcount(words_[0]) + std::popcount(words_[1]) + std::popcount(words_[2]);
  }

  // The set must not be empty.
  [[nodiscard]] Point front() const {
    const int word = first_word();
    const int bit = std::countr_zero(words_[word]);
    return {bit % bits_per_row, word * rows_per_word + bit / bits_per_row};
  }

  Cells& operator|=(const Cells& other) {
    for (int i = 0; i < word_count; ++i) words_[i] |= other.words_[i];
    return *this;
  }
  [[nodiscard]] Cells operator&(Cells other) const {
    for (int i = 0; i < word_count; ++i) other.words_[i] &= words_[i];
    return other;
  }
  bool operator==(const Cells&) const = default;

  [[nodiscard]] Iterator begin() const;
  [[nodiscard]] static End end() { return {}; }

 private:
  static constexpr int bits_per_row = 16;
  static constexpr int rows_per_word = 4;
  static constexpr int word_count = max_side / rows_per_word;

  static std::uint64_t bit_of(Point cell) {
    return std::uint64_t{1} << (cell.row % rows_per_word * bits_per_row + cell.column);
  }
  [[nodiscard]] int first_word() const { return words_[0] != 0 ? 0 : words_[1] != 0 ? 1 : 2; }

  std::array<std::uint64_t, word_count> words_{};
};

class Cells::Iterator {
 public:
  explicit Iterator(const Cells& cells) : rest_(cells) {}

  Point operator*() const { return rest_.front(); }
  void operator++() {
    std::uint64_t& word = rest_.words_[rest_.first_word()];
    word &= word - 1;
  }
  bool operator==(End /*end*/) const { return rest_.empty(); }

 private:
  Cells rest_;
};

inline Cells::Iterator Cells::begin() const { return Iterator(*this); }

}  // namespace inarow::match3
