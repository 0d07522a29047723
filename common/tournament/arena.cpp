#include <algorithm>

#include "common/tournament/colours.hpp"
#include "common/tournament/matching.hpp"
#include "common/tournament/outcome.hpp"
#include "common/tournament/pairing.hpp"
#include "common/tournament/standings.hpp"

namespace inarow::tournament {
namespace {

// How many possible opponents a player is offered on each side, in order of rank.
constexpr int arena_reach = 3;
// Outweighs any sum of rank differences, so those never decide who is left over.
constexpr std::int64_t seniority_weight = std::int64_t{1} << 32;

struct Waiter {
  Entrant player = 0;
  int rank = 0;
  int seniority = 0;  // From 1, for the latest to come.
  std::optional<Entrant> last_rival;
  Colours colours;
};

std::vector<Waiter> waiters_by_rank(const History& history, std::span<const Entrant> waiting) {
  std::vector<Waiter> all(history.ratings.size());
  for (int seniority = static_cast<int>(waiting.size()); const Entrant player : waiting) {
    all[player] = {.player = player, .seniority = seniority--};
  }
  for (const Game& game : history.games) {
    for (const Side& side : sides(game)) {
      all[side.player].last_rival = side.opponent;
      if (!is_forfeit(game.outcome)) all[side.player].colours.add(side.colour);
    }
  }
  std::vector<Waiter> waiters;
  for (const Standing& row : standings(history, System::arena)) {
    all[row.player].rank = row.rank;
    if (all[row.player].seniority > 0) waiters.push_back(all[row.player]);
  }
  return waiters;
}

bool is_repeat(const Waiter& a, const Waiter& b) {
  return a.last_rival == b.player || b.last_rival == a.player;
}

std::vector<Edge> near_in_rank(std::span<const Waiter> waiters, bool may_repeat) {
  const int count = static_cast<int>(waiters.size());
  std::vector<Edge> edges;
  std::vector<int> furthest_below(count);
  const auto offer = [&](int a, int step) {
    for (int b = a + step, offered = 0; b >= 0 && b < count && offered < arena_reach; b += step) {
      if (!may_repeat && is_repeat(waiters[a], waiters[b])) continue;
      ++offered;
      if (b > a) furthest_below[a] = b;
      if (b < a && furthest_below[b] >= a) continue;  // Already offered from the other end.
      const auto [higher, lower] = std::minmax(a, b);
      edges.push_back({higher, lower,
                       seniority_weight * (waiters[a].seniority + waiters[b].seniority) -
                           (waiters[lower].rank - waiters[higher].rank)});
    }
  };
  for (int a = 0; a < count; ++a) {
    offer(a, +1);
    offer(a, -1);
  }
  return edges;
}

}  // namespace

std::vector<Pairing> pair_arena(const History& history, std::span<const Entrant> waiting,
                                bool may_repeat) {
  if (waiting.size() < 2) return {};
  const auto waiters = waiters_by_rank(history, waiting);
  // Not greedily: that can leave over two who have just met, where a swap would pair everybody.
  auto games =
      max_weight_matching(static_cast<int>(waiters.size()), near_in_rank(waiters, may_repeat));
  std::ranges::sort(games, {}, [&](const Edge& game) {
    return -std::max(waiters[game.a].seniority, waiters[game.b].seniority);
  });
  std::vector<Pairing> pairings;
  for (const Edge& game : games) {
    const Waiter& higher = waiters[game.a];
    const Waiter& lower = waiters[game.b];
    pairings.push_back(higher.colours.claim() > lower.colours.claim()
                           ? Pairing{higher.player, lower.player}
                           : Pairing{lower.player, higher.player});
  }
  return pairings;
}

}  // namespace inarow::tournament
