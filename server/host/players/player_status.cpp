#include "server/host/players/player_status.hpp"

#include <fmt/core.h>

#include "server/host/players/ratings.hpp"

namespace inarow::host {
namespace {

Refusal banned_until(Instant end) {
  Refusal refusal{Code::forbidden, "You are banned from this server.", "banned"};
  if (end == Instant{}) return refusal;
  const auto minutes = std::chrono::floor<std::chrono::minutes>(end - day_of(end)).count();
  refusal.message += fmt::format(" The ban ends on {} at {:02}:{:02} UTC.", to_string(day_of(end)),
                                 minutes / 60, minutes % 60);
  refusal.until = end;
  return refusal;
}

std::optional<Refusal> check_open_matches(store::Reader& reader, const Runtime& services,
                                          const std::string& player) {
  const Limits& limits = services.limits;
  if (std::cmp_greater_equal(services.gauges.topics.load(), limits.all_matches)) {
    return Refusal{Code::unavailable, "The server has no room for another match just now.", "",
                   std::chrono::seconds{30}};
  }
  if (!limits.rates || store::open_matches_of(reader, player).size() < limits.open_matches) {
    return std::nullopt;
  }
  return too_many(fmt::format("You have {} unfinished matches. Finish or abort one first.",
                              limits.open_matches));
}

}  // namespace

OrRefusal<match::Seated> PlayerStatus::seated(Seat seat, std::string nonce,
                                              std::string_view pool) const {
  match::Seated entrant{seat, player, std::move(nonce)};
  if (pool.empty()) return entrant;
  if (!player.account) {
    return forbid("account_needed", "A rated match is for accounts. Register, or log in.");
  }
  entrant.rating = shown(rating_in(ratings, pool).rating);
  return entrant;
}

std::optional<Refusal> check_bots(const Runtime& services) {
  if (std::cmp_less(services.gauges.bot_searches.load(), services.limits.bot_queue))
    return std::nullopt;
  return Refusal{Code::unavailable, "The bots are too busy for another match. Try again.", "",
                 std::chrono::seconds{5}};
}

OrRefusal<store::PlayerRow> acting_player(std::optional<store::PlayerRow> row) {
  if (!row || row->player.deleted) {
    return refuse(Code::unauthorized, "This server does not know that token.");
  }
  if (row->banned) return fail(banned_until(row->banned_until));
  return std::move(*row);
}

OrRefusal<PlayerStatus> status_of(store::Reader& reader, const Runtime& services,
                                  const std::string& player) {
  auto [rows, ratings, secret] =
      store::look_up(reader, player, store::player_with_id, store::ratings_of, store::secret_of);
  const auto row = acting_player(rows.empty() ? std::nullopt : std::optional(rows.front()));
  if (!row) return fail(row.error());
  return PlayerStatus{row->player, row->silenced, rested(std::move(ratings), services.time.now()),
                      next_secret_of(player, secret), check_open_matches(reader, services, player)};
}

}  // namespace inarow::host
