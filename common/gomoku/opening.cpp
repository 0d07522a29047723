#include "common/gomoku/opening.hpp"

#include <algorithm>

namespace inarow::gomoku {
namespace {

constexpr Color black = Color::black;
constexpr Color white = Color::white;

constexpr Stage places(Color actor) { return {actor, Verb::place}; }
constexpr Stage places_within(Color actor, int most) {
  return {actor, Verb::place, Range{0, most}};
}
constexpr Stage places_beyond(Color actor, int most) {
  return {actor, Verb::place, Range{most + 1, max_size}};
}
constexpr Stage chooses(Color actor) { return {actor, Verb::choose}; }

constexpr std::array pro{places_within(black, 0), places(white), places_beyond(black, 2)};
constexpr std::array long_pro{places_within(black, 0), places(white), places_beyond(black, 3)};
constexpr std::array swap{places(black), places(black), places(black), chooses(white)};

constexpr std::array swap2{
    places(black),
    places(black),
    places(black),
    Stage{.actor = white,
          .verb = Verb::choose,
          .ends = true,
          .alternative = Verb::defer,
          .branch = 4},
    places(white),  // 4
    places(white),
    chooses(black),
};

constexpr std::array soosyrv8{
    places_within(black, 0),
    places_within(black, 1),
    places_within(black, 2),
    chooses(white),
    places(white),
    Stage{.actor = white, .verb = Verb::declare, .count = {1, 8}},
    chooses(black),
    Stage{black, Verb::propose},
    Stage{white, Verb::keep},
};

constexpr std::array taraguchi10{
    places_within(black, 0),
    chooses(white),
    places_within(white, 1),
    chooses(black),
    places_within(black, 2),
    chooses(white),
    places_within(white, 3),
    Stage{.actor = black,
          .verb = Verb::choose,
          .count = {10, 10},
          .alternative = Verb::declare,
          .branch = 10},
    places_within(black, 4),
    Stage{.actor = white, .verb = Verb::choose, .ends = true},
    Stage{black, Verb::propose},  // 10
    Stage{white, Verb::keep},
};

}  // namespace

std::span<const Stage> stages_of(Opening opening) {
  switch (opening) {
    case Opening::pro: return pro;
    case Opening::long_pro: return long_pro;
    case Opening::swap: return swap;
    case Opening::swap2: return swap2;
    case Opening::soosyrv8: return soosyrv8;
    case Opening::taraguchi10: return taraguchi10;
    case Opening::free: break;
  }
  return {};
}

bool is_balanced(Opening opening) {
  return std::ranges::count(stages_of(opening), Verb::choose, &Stage::verb) > 0;
}

bool needs_centre(Opening opening) {
  return std::ranges::any_of(stages_of(opening),
                             [](const Stage& stage) { return stage.distance.has_value(); });
}

}  // namespace inarow::gomoku
