#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "common/tournament/colours.hpp"
#include "common/tournament/matching.hpp"
#include "common/tournament/outcome.hpp"
#include "common/tournament/pairing.hpp"

namespace inarow::tournament {
namespace {

// The cost of one of each fault, the gravest first. Each is far above what the lesser ones can save
// by it, and the largest leaves the matching room for its sums in 64 bits.
constexpr std::int64_t second_bye_cost = std::int64_t{1} << 53;
constexpr std::int64_t colour_breach_cost = std::int64_t{1} << 47;
constexpr std::int64_t bye_score_cost = std::int64_t{1} << 39;
constexpr std::int64_t score_difference_cost = std::int64_t{1} << 27;
constexpr std::int64_t colour_not_due_cost = std::int64_t{1} << 17;

// A field up to this size is paired from all of its possible games. A larger one starts from those
// within `first_reach` places of a likely opponent.
constexpr int small_field = 128;
constexpr int first_reach = 16;

// Places in the field, from `begin` to just before `end`.
struct Places {
  int begin = 0;
  int end = 0;

  [[nodiscard]] int size() const { return end - begin; }
};

struct PairingCard {
  Entrant player = 0;
  int half_points = 0;
  bool may_have_bye = true;
  Colours colours;
  std::vector<Entrant> opponents;
  Places score_group;
};

// Those present, by score, rating and order of entry. A player's place in it is their node in the
// graph, and the bye is the node after the last.
using Field = std::vector<PairingCard>;

int size_of(const Field& field) { return static_cast<int>(field.size()); }

std::vector<PairingCard> pairing_cards(const History& history) {
  std::vector<PairingCard> cards(history.ratings.size());
  for (Entrant player = 0; PairingCard & card : cards) card.player = player++;
  for (const Game& game : history.games) {
    for (const Side& side : sides(game)) {
      PairingCard& card = cards[side.player];
      card.half_points += side.half_points;
      if (!is_forfeit(game.outcome)) {
        card.colours.add(side.colour);
        card.opponents.push_back(side.opponent);
      } else if (side.won()) {
        card.may_have_bye = false;
      }
    }
  }
  for (const Bye& bye : history.byes) {
    cards[bye.player].half_points += 2;
    cards[bye.player].may_have_bye = false;
  }
  return cards;
}

Field field_of(const History& history, std::span<const Entrant> present) {
  const auto cards = pairing_cards(history);
  Field field;
  for (const Entrant player : present) field.push_back(cards[player]);
  std::ranges::sort(field, {}, [&](const PairingCard& card) {
    return std::tuple(-card.half_points, -history.ratings[card.player], card.player);
  });
  for (Places group; group.end < size_of(field);) {
    group.begin = group.end;
    const int score = field[group.begin].half_points;
    while (group.end < size_of(field) && field[group.end].half_points == score) ++group.end;
    for (int place = group.begin; place < group.end; ++place) field[place].score_group = group;
  }
  return field;
}

int breaches(const Colours& first, const Colours& second) {
  return (first.forbids(+1) ? 1 : 0) + (second.forbids(-1) ? 1 : 0);
}

int fewest_breaches(const Colours& a, const Colours& b) {
  return std::min(breaches(a, b), breaches(b, a));
}

// Missing the colour that would even a difference is worse than failing to alternate.
int colours_not_due(const Colours& a, const Colours& b) {
  if (a.claim() * b.claim() <= 0) return 0;
  return a.difference != 0 && b.difference != 0 ? 2 : 1;
}

// How far a game is from the Dutch system's: within a score group the top half meets the bottom
// half in order, and between groups the last of one meets the first of the next.
int displacement(const Field& field, int higher, int lower) {
  const Places group = field[higher].score_group;
  if (lower < group.end) return std::abs(lower - higher - group.size() / 2);
  return 2 * (group.end - 1 - higher + lower - field[lower].score_group.begin);
}

std::int64_t game_cost(const Field& field, int higher, int lower) {
  const PairingCard& a = field[higher];
  const PairingCard& b = field[lower];
  const int difference = a.half_points - b.half_points;
  return colour_breach_cost * fewest_breaches(a.colours, b.colours) +
         score_difference_cost * difference * difference +
         colour_not_due_cost * colours_not_due(a.colours, b.colours) +
         displacement(field, higher, lower);
}

std::int64_t bye_cost(const Field& field, int place) {
  const PairingCard& card = field[place];
  return (card.may_have_bye ? 0 : second_bye_cost) +
         bye_score_cost * (card.half_points - field.back().half_points) +
         2 * (card.score_group.end - 1 - place);
}

// The places below `place` that are worth trying: its neighbours, those around its Dutch opponent,
// and those at its own height in the next score groups. The last are for a whole group that is due
// one colour, as happens where the first move usually wins.
std::vector<int> likely_opponents(const Field& field, int place, int reach) {
  std::vector<int> places;
  const auto add_around = [&](int centre, int radius) {
    const int last = std::min(centre + radius, size_of(field) - 1);
    for (int other = std::max(centre - radius, place + 1); other <= last; ++other) {
      places.push_back(other);
    }
  };
  add_around(place, reach);
  if (reach >= size_of(field)) return places;

  const Places own = field[place].score_group;
  if (place + own.size() / 2 < own.end + reach) add_around(place + own.size() / 2, reach);
  Places group = own;
  for (int step = 0; step < reach / 4 && group.end < size_of(field); ++step) {
    group = field[group.end].score_group;
    add_around(group.begin + (place - own.begin) * group.size() / own.size(), reach / 2);
  }
  std::ranges::sort(places);
  places.erase(std::unique(places.begin(), places.end()), places.end());
  return places;
}

std::optional<std::vector<Edge>> cheapest_round(const Field& field, int reach) {
  const int size = size_of(field);
  std::vector<Edge> edges;
  for (int place = 0; place < size; ++place) {
    const auto& met = field[place].opponents;
    for (const int other : likely_opponents(field, place, reach)) {
      if (std::ranges::find(met, field[other].player) != met.end()) continue;
      edges.push_back({place, other, -game_cost(field, place, other)});
    }
    if (size % 2 == 1) edges.push_back({place, size, -bye_cost(field, place)});
  }
  return max_weight_perfect_matching(size + size % 2, edges);
}

// No pairing has fewer, because only half of the field can have either colour.
int unavoidable_breaches(const Field& field) {
  const auto excess = [&](int colour) {
    const auto forbidden = std::ranges::count_if(
        field, [&](const PairingCard& card) { return card.colours.forbids(colour); });
    return static_cast<int>(forbidden) - (size_of(field) + 1) / 2;
  };
  return std::max({0, excess(+1), excess(-1)});
}

bool may_have_needless_breach(const Field& field, std::span<const Edge> games) {
  int count = 0;
  for (const Edge& game : games) {
    if (game.b < size_of(field)) {
      count += fewest_breaches(field[game.a].colours, field[game.b].colours);
    } else if (!field[game.a].may_have_bye &&
               std::ranges::any_of(field, &PairingCard::may_have_bye)) {
      return true;
    }
  }
  return count > unavoidable_breaches(field);
}

bool higher_moves_first(const Colours& higher, const Colours& lower, bool odd_board) {
  if (breaches(higher, lower) != breaches(lower, higher)) {
    return breaches(higher, lower) < breaches(lower, higher);
  }
  if (higher.claim() != lower.claim()) return higher.claim() > lower.claim();
  return higher.claim() == 0 ? odd_board : higher.claim() > 0;
}

Round with_colours(const Field& field, std::span<const Edge> games) {
  Round round;
  for (const Edge& game : games) {
    const PairingCard& higher = field[game.a];
    if (game.b == size_of(field)) {
      round.bye = higher.player;
      continue;
    }
    const PairingCard& lower = field[game.b];
    const bool odd_board = round.pairings.size() % 2 == 0;
    round.pairings.push_back(higher_moves_first(higher.colours, lower.colours, odd_board)
                                 ? Pairing{higher.player, lower.player}
                                 : Pairing{lower.player, higher.player});
  }
  return round;
}

}  // namespace

std::optional<Round> pair_swiss(const History& history, std::span<const Entrant> present) {
  if (present.size() < 2) return std::nullopt;
  const Field field = field_of(history, present);
  const int size = size_of(field);
  for (int reach = size <= small_field ? size : first_reach;; reach *= 4) {
    const auto games = cheapest_round(field, reach);
    const bool tried_all = reach >= size;
    if (games && (tried_all || !may_have_needless_breach(field, *games))) {
      return with_colours(field, *games);
    }
    if (tried_all) return std::nullopt;
  }
}

}  // namespace inarow::tournament
