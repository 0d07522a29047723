// Whom a player follows, mutes or blocks, and whether they take challenges.

#include "server/store/features/relations.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "server/host/requests/requests.hpp"
#include "server/store/features/mutes.hpp"

namespace inarow::host::requests {
namespace {

// Of each of the three kinds.
constexpr std::ptrdiff_t max_related = 200;

OrRefusal<Plan> plan_mute(store::Reader& reader, const std::string& player,
                          const wire::Mute& request) {
  Plan plan{.writes = {store::SetMuted{player, request.player, request.muted}},
            .changed = {player}};
  if (!request.muted) return plan;
  if (request.player == player) return refuse(Code::bad_request, "You can't mute yourself.");
  if (!store::find_player(reader, request.player)) return fail(no_such_player());
  const auto is_another = [&](const Player& author) { return author.id != request.player; };
  if (std::ranges::count_if(store::muted_by(reader, player), is_another) < max_related) return plan;
  return forbid("too_many_muted",
                fmt::format("You have muted {} players. Unmute one first.", max_related));
}

// `wish.other` may be a name.
OrRefusal<Plan> plan_relation(store::Reader& reader, store::SetRelation wish) {
  const auto row = find_by_id_or_name(reader, wish.other);
  if (!row || row->player.deleted) return fail(no_such_player());
  const char* verb = wish.blocked ? "block" : "follow";
  wish.other = row->player.id;
  if (wish.other == wish.player)
    return refuse(Code::bad_request, fmt::format("You can't {} yourself.", verb));
  Plan plan{.reply = {{"player", row->player}}, .writes = {wish}, .changed = {wish.player}};
  // Their topic may show this player online, or a challenge of theirs.
  if (wish.blocked) plan.changed.push_back(wish.other);
  if (!wish.holds) return plan;

  std::ptrdiff_t alike = 0;
  for (const store::Relation& relation : store::relations_of(reader, wish.player)) {
    if (relation.other.id != wish.other) {
      alike += relation.blocked == wish.blocked ? 1 : 0;
    } else if (relation.blocked && !wish.blocked) {
      return fail(you_have_blocked());
    }
  }
  if (alike < max_related) return plan;
  return forbid(wish.blocked ? "too_many_blocked" : "too_many_followed",
                fmt::format("You {0} {1} players. Un{0} one first.", verb, max_related));
}

void relate(const Caller& caller, store::SetRelation wish, Done done) {
  caller.transact(
      Counted::queries,
      [wish = std::move(wish)](store::Reader& reader) { return plan_relation(reader, wish); },
      std::move(done));
}

}  // namespace

Refusal you_have_blocked() {
  return forbid("blocked", "You have blocked that player. Unblock them first.").value();
}

template <>
void serve(const Caller& caller, const wire::Mute& request, Done done) {
  caller.transact(
      Counted::queries,
      [id = caller.player, request](store::Reader& reader) {
        return plan_mute(reader, id, request);
      },
      std::move(done));
}

template <>
void serve(const Caller& caller, const wire::Block& request, Done done) {
  relate(caller, {caller.player, request.player, true, request.blocked}, std::move(done));
}

template <>
void serve(const Caller& caller, const wire::Follow& request, Done done) {
  relate(caller, {caller.player, request.player, false, request.followed}, std::move(done));
}

template <>
void serve(const Caller& caller, const wire::SetPreferences& request, Done done) {
  const auto known = games::game_names();
  for (const std::string& game : request.games) {
    if (std::ranges::count(known, game) > 0) continue;
    return done(refuse(Code::bad_request,
                       fmt::format("'games' may hold only {}.", fmt::join(known, ", "))));
  }
  caller.transact(
      Counted::queries,
      [id = caller.player, request](store::Reader& reader) {
        store::Preferences now = store::preferences_of(reader, id).at(0);
        now.challenges = request.challenges.value_or(now.challenges);
        if (!request.games.empty()) now.games = fmt::to_string(fmt::join(request.games, " "));
        return Plan{.writes = {store::SetPreferences{id, now}}, .changed = {id}};
      },
      std::move(done));
}

}  // namespace inarow::host::requests
