#include "server/bots/gomoku/shape.hpp"

#include <optional>

namespace inarow::bots {
namespace {

constexpr Slot slot_at(Window window, int offset) {
  return static_cast<Slot>((window >> (2 * (offset + reach))) & 3U);
}

constexpr Window with(Window window, int offset, Slot slot) {
  return window | (static_cast<Window>(slot) << (2 * (offset + reach)));
}

// The windows that can occur and have slots on one side only.
std::vector<Window> half_windows(int side) {
  std::vector<Window> windows{0};
  for (int distance = 1; distance <= reach; ++distance) {
    std::vector<Window> longer;
    for (const Window window : windows) {
      longer.push_back(with(window, side * distance, Slot::edge));
      if (slot_at(window, side * (distance - 1)) == Slot::edge) continue;
      for (const Slot slot : {Slot::empty, Slot::black, Slot::white}) {
        longer.push_back(with(window, side * distance, slot));
      }
    }
    windows = std::move(longer);
  }
  return windows;
}

template <Rule Wanted>
const Shapes& built_once() {
  static const Shapes shapes(Wanted);
  return shapes;
}

}  // namespace

class Shapes::Derivation {
 public:
  Derivation(const Shapes& shapes, Color color, Rule rule)
      : shapes_(shapes), color_(color), rule_(rule), known_(halves * halves) {}

  Shape of(Window window) {
    std::optional<Shape>& known = known_[shapes_.index_of(window)];
    if (!known) known = derive(window);
    return *known;
  }

 private:
  using Tally = std::array<int, static_cast<std::size_t>(Shape::overline) + 1>;

  Shape derive(Window window) {
    int before = -1;
    int after = 1;
    while (before > -reach && slot_at(window, before) == own()) --before;
    while (after < reach && slot_at(window, after) == own()) ++after;
    const int length = after - before - 1 + (slot_at(window, before) == own() ? 1 : 0) +
                       (slot_at(window, after) == own() ? 1 : 0);
    const bool shut = slot_at(window, before) == rival() && slot_at(window, after) == rival();
    if (run_wins(length, shut, color_, rule_)) return Shape::five;
    if (length > 5) return Shape::overline;

    const Tally tally = next_shapes(window);
    const auto ways = [&tally](auto... shapes) {
      return (tally[static_cast<std::size_t>(shapes)] + ...);
    };
    using enum Shape;
    if (ways(five) > 0) return can_be_stopped(window) ? four : open_four;
    if (ways(open_four) > 0) return ways(open_four) > 1 ? free_three : three;
    if (ways(four) > 0) return closed_three;
    const int threes = ways(three, free_three);
    if (threes > 0) return threes > 3 ? free_two : threes == 3 ? broad_two : two;
    if (ways(closed_three) > 0) return closed_two;
    if (ways(two, broad_two, free_two) > 0) return one;
    return ways(closed_two) > 0 ? closed_one : dead;
  }

  Tally next_shapes(Window window) {
    Tally tally{};
    for (int offset = 1 - reach; offset < reach; ++offset) {
      if (is_free(window, offset))
        ++tally[static_cast<std::size_t>(of(with(window, offset, own())))];
    }
    return tally;
  }

  // Not by counting completions: in caro, one stone may take one and shut the other.
  bool can_be_stopped(Window window) {
    for (int offset = -reach; offset <= reach; ++offset) {
      if (!is_free(window, offset)) continue;
      const Tally left = next_shapes(with(window, offset, rival()));
      if (left[static_cast<std::size_t>(Shape::five)] == 0) return true;
    }
    return false;
  }

  static bool is_free(Window window, int offset) {
    return offset != 0 && slot_at(window, offset) == Slot::empty;
  }
  [[nodiscard]] Slot own() const { return slot_of(color_); }
  [[nodiscard]] Slot rival() const { return slot_of(opposite(color_)); }

  const Shapes& shapes_;
  Color color_;
  Rule rule_;
  std::vector<std::optional<Shape>> known_;
};

const Shapes& Shapes::under(Rule rule) {
  switch (rule) {
    case Rule::freestyle: return built_once<Rule::freestyle>();
    case Rule::renju: return built_once<Rule::renju>();
    case Rule::caro: return built_once<Rule::caro>();
    case Rule::caro_with_overlines: return built_once<Rule::caro_with_overlines>();
    case Rule::standard:
    case Rule::omok: break;
  }
  return built_once<Rule::standard>();
}

Shapes::Shapes(Rule rule) : table_(halves * halves) {
  const std::vector<Window> befores = half_windows(-1);
  const std::vector<Window> afters = half_windows(1);
  assert(befores.size() == halves && afters.size() == halves);
  for (std::size_t i = 0; i < halves; ++i) {
    before_[befores[i]] = static_cast<std::uint16_t>(i);
    after_[afters[i] >> (2 * reach + 2)] = static_cast<std::uint16_t>(i);
  }
  Derivation black(*this, Color::black, rule);
  Derivation white(*this, Color::white, rule);
  for (const Window before : befores) {
    for (const Window after : afters) {
      const Window window = before | after;
      table_[index_of(window)] = static_cast<std::uint8_t>(
          static_cast<unsigned>(black.of(window)) | static_cast<unsigned>(white.of(window)) << 4U);
    }
  }
}

}  // namespace inarow::bots
