#include "server/host/players/ratings.hpp"

#include <algorithm>
#include <cmath>

#include "server/store/features/rated_games.hpp"

namespace inarow::host {

match::SeatRating shown(const rating::Rating& rating) {
  return {static_cast<int>(std::lround(rating.value)), rating.provisional()};
}

store::RatingRow rested(store::RatingRow row, Instant now) {
  const auto idle = std::chrono::floor<std::chrono::days>(now - row.at);
  row.rating = rested(row.rating, static_cast<double>(idle.count()));
  return row;
}

std::vector<store::RatingRow> rested(std::vector<store::RatingRow> rows, Instant now) {
  for (store::RatingRow& row : rows) row = rested(row, now);
  return rows;
}

store::RatingRow rating_in(std::span<const store::RatingRow> ratings, std::string_view pool) {
  const auto found = std::ranges::find(ratings, pool, &store::RatingRow::pool);
  return found != ratings.end() ? *found : store::RatingRow{std::string(pool)};
}

Refusal bots_are_rated_apart() {
  return forbid("rated_bot", "A game between a person and a bot can't be rated.").value();
}

std::optional<Rerating> rerate(store::Reader& reader, const RatedResult& result) {
  PerSeat<store::RatingRow> before;
  for (const Seat seat : both_seats) {
    const auto [row, ratings] =
        store::look_up(reader, result.players[seat], store::player_with_id, store::ratings_of);
    if (row.empty() || !row.front().player.account) return std::nullopt;
    before[seat] = rating_in(rested(ratings, result.at), result.pool);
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
    const rating::Rating& was = before[seat].rating;
    rerating.writes.emplace_back(store::SaveRating{result.players[seat], after, was.value});
    // That row is for reviews, which look for a program's moves.
    if (is_bot(result.players[seat])) continue;
    rerating.writes.emplace_back(store::AddRatedGame{
        {result.match, result.players[seat], result.players[other(seat)], result.game, after.pool,
         result.at, static_cast<int>(2 * game.score), result.paired, was.value, was.provisional(),
         after.rating.value - was.value, after.rating.precision() - was.precision()}});
  }
  return rerating;
}

}  // namespace inarow::host
