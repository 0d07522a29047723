#include "server/bots/gomoku/prospect.hpp"

#include <algorithm>

#include "server/bots/gomoku/weights.hpp"

namespace inarow::bots {
namespace {

enum class Bans { nothing, double_threes, all_fouls };

int count_between(Cross cross, Shape least, Shape most) {
  int count = 0;
  for (int direction = 0; direction < 4; ++direction) {
    const Shape shape = shape_in(cross, direction);
    if (shape >= least && shape <= most) ++count;
  }
  return count;
}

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

Prospect prospect_of(Cross cross, Bans bans) {
  Prospect prospect{.threat = threat_of(cross)};
  if (prospect.threat == Threat::five) return prospect;
  const bool two_threes = count_between(cross, Shape::three, Shape::free_three) > 1;
  const bool surely_foul = count_between(cross, Shape::overline, Shape::overline) > 0 ||
                           count_between(cross, Shape::four, Shape::open_four) > 1;
  if (bans == Bans::all_fouls && surely_foul) return {.may_be_foul = true};
  if (bans != Bans::nothing && two_threes) {
    // It counts for nothing, but stays a threat: one of its threes may be false.
    return {.threat = prospect.threat == Threat::double_three ? Threat::three : prospect.threat,
            .may_be_foul = true};
  }
  // Two fours on one line look like an open four.
  prospect.may_be_foul = bans == Bans::all_fouls && prospect.threat == Threat::open_four;
  const auto sum = [pairs = pairs_in(cross)](const weights::ByPair& table) {
    int total = 0;
    for (const std::size_t pair : pairs) total += table.at(pair);
    return static_cast<std::int16_t>(total);
  };
  prospect.for_mover = sum(weights::for_mover);
  prospect.for_waiter = sum(weights::for_waiter);
  prospect.to_take = sum(weights::to_take);
  prospect.to_deny = sum(weights::to_deny);
  return prospect;
}

template <Bans Kind>
std::span<const Prospect> prospects_under() {
  static const std::vector<Prospect> table = [] {
    std::vector<Prospect> all(std::size_t{1} << 16U);
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = prospect_of(static_cast<Cross>(i), Kind);
    return all;
  }();
  return table;
}

}  // namespace

std::span<const Prospect> prospects_for(Color color, Rule rule) {
  if (!is_restricted(color, rule)) return prospects_under<Bans::nothing>();
  return rule == Rule::omok ? prospects_under<Bans::double_threes>()
                            : prospects_under<Bans::all_fouls>();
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
