#include "server/host/ratings.hpp"

#include <algorithm>
#include <cmath>

namespace inarow::host {

match::SeatRating shown(const rating::Rating& rating) {
  return {static_cast<int>(std::lround(rating.value)), rating.provisional()};
}

store::RatingRow rating_in(std::span<const store::RatingRow> ratings, std::string_view pool) {
  const auto found = std::ranges::find(ratings, pool, &store::RatingRow::pool);
  return found != ratings.end() ? *found : store::RatingRow{std::string(pool)};
}

std::optional<Rerating> rerate(store::Reader& reader, const RatedResult& result) {
  PerSeat<store::RatingRow> before;
  for (const Seat seat : both_seats) {
    const auto row = reader.find_player(result.players[seat]);
    if (!row || !row->player.account) return std::nullopt;
    before[seat] = rating_in(reader.ratings_of(result.players[seat]), result.pool);
    const auto idle = std::chrono::floor<std::chrono::days>(result.at - before[seat].at);
    before[seat].rating = rested(before[seat].rating, static_cast<double>(idle.count()));
  }
  Rerating rerating;
  for (const Seat seat : both_seats) {
    store::RatingRow after = before[seat];
    rating::Game game{before[other(seat)].rating};
    if (!result.winner) {
      ++after.draws;
      game.score = 0.5;
    } else if (result.winner == seat) {
      ++after.wins;
      game.score = 1;
    } else {
      ++after.losses;
    }
    after.rating = rated(after.rating, std::array{game});
    after.at = result.at;
    match::SeatRating& now_shown = rerating.event.ratings[seat] = shown(after.rating);
    now_shown.change = now_shown.value - shown(before[seat].rating).value;
    rerating.writes.emplace_back(store::SaveRating{result.players[seat], std::move(after)});
  }
  return rerating;
}

}  // namespace inarow::host
