#include "server/bots/gomoku/point_value.hpp"

#include <algorithm>

#include "server/bots/gomoku/weights.hpp"

namespace inarow::bots {
namespace {

enum class Restrictions { nothing, double_threes, all_fouls };

Threat threat_of(Cross cross) {
  const auto from = [cross](Shape least) { return count_between(cross, least, Shape::five); };
  if (from(Shape::five) > 0) return Threat::five;
  if (from(Shape::open_four) > 0 || from(Shape::four) > 1) return Threat::open_four;
  if (from(Shape::four) > 0) {
    if (from(Shape::three) > 1) return Threat::four_three;
    return from(Shape::closed_two) > 1 ? Threat::four_plus : Threat::four;
  }
  if (from(Shape::three) > 1) return Threat::double_three;
  if (from(Shape::three) > 0) return from(Shape::two) > 1 ? Threat::three_plus : Threat::three;
  if (from(Shape::two) > 1) return Threat::two_plus;
  return from(Shape::two) > 0 || from(Shape::closed_two) > 1 ? Threat::two : Threat::quiet;
}

PointValue point_value_of(Cross cross, Restrictions restrictions) {
  PointValue point_value{.threat = threat_of(cross)};
  if (point_value.threat == Threat::five) return point_value;
  const bool two_threes = count_between(cross, Shape::three, Shape::free_three) > 1;
  const bool surely_foul = count_between(cross, Shape::overline, Shape::overline) > 0 ||
                           count_between(cross, Shape::four, Shape::open_four) > 1;
  if (restrictions == Restrictions::all_fouls && surely_foul) return {.may_be_foul = true};
  if (restrictions != Restrictions::nothing && two_threes) {
    // It counts for nothing, but stays a threat: one of its threes may be false.
    return {
        .threat = point_value.threat == Threat::double_three ? Threat::three : point_value.threat,
        .may_be_foul = true};
  }
  // Two fours on one line look like an open four.
  point_value.may_be_foul =
      restrictions == Restrictions::all_fouls && point_value.threat == Threat::open_four;
  const auto sum = [pairs = pairs_in(cross)](const weights::ByPair& table) {
    int total = 0;
    for (const std::size_t pair : pairs) total += table.at(pair);
    return static_cast<std::int16_t>(total);
  };
  point_value.for_mover = sum(weights::for_mover);
  point_value.for_opponent = sum(weights::for_opponent);
  point_value.to_take = sum(weights::to_take);
  point_value.to_deny = sum(weights::to_deny);
  return point_value;
}

template <Restrictions Kind>
std::span<const PointValue> point_values_under() {
  static const std::vector<PointValue> table = [] {
    std::vector<PointValue> all(std::size_t{1} << 16U);
    for (std::size_t i = 0; i < all.size(); ++i)
      all[i] = point_value_of(static_cast<Cross>(i), Kind);
    return all;
  }();
  return table;
}

}  // namespace

std::span<const PointValue> point_values_for(Color color, Rule rule) {
  if (!is_restricted(color, rule)) return point_values_under<Restrictions::nothing>();
  return rule == Rule::omok ? point_values_under<Restrictions::double_threes>()
                            : point_values_under<Restrictions::all_fouls>();
}

std::array<std::size_t, 6> pairs_in(Cross cross) {
  const auto rank = [cross](int direction) {
    const Shape shape = shape_in(cross, direction);
    return static_cast<std::size_t>(shape < Shape::five ? shape : Shape::dead);
  };
  std::array<std::size_t, 6> pairs{};
  std::size_t count = 0;
  for (int one = 0; one < 4; ++one) {
    for (int another = one + 1; another < 4; ++another) {
      const std::size_t high = std::max(rank(one), rank(another));
      pairs.at(count++) = high * (high + 1) / 2 + std::min(rank(one), rank(another));
    }
  }
  return pairs;
}

}  // namespace inarow::bots
