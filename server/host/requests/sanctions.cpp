#include "server/store/features/sanctions.hpp"
#include "server/accounts/player_name.hpp"
#include "server/host/moderation/corrections.hpp"
#include "server/host/moderation/findings.hpp"
#include "server/host/requests/admin.hpp"
#include "server/store/features/name_skeletons.hpp"
#include "server/store/features/seeks.hpp"

// What a moderator does to a player, or to a case.
namespace inarow::host::requests {
namespace {

constexpr int games_refunded = 200;
constexpr Millis issued_code_life = std::chrono::days{7};

Instant end_of(const Order& order) {
  return order.duration == Millis{} ? Instant{} : order.now + order.duration;
}

void add_ban(Plan& plan, store::Reader& reader, const Order& order, const std::string& id) {
  plan.writes.emplace_back(store::SetBanned{id, true, end_of(order)});
  plan.writes.emplace_back(store::CloseSeeksOf{id, order.now});
  if (order.address_duration != Millis{}) {
    const auto known = store::address_of(reader, id);
    plan.reply["address_banned"] = !known.empty();
    for (const store::LastAddress& last : known)
      plan.writes.emplace_back(
          store::BanAddress{id, last.address, order.now + order.address_duration});
  }
  if (!order.refund) return;
  auto games = store::rated_games_against(reader, id, games_refunded);
  std::erase_if(games, [&](const store::RatedGame& game) {
    return game.change >= 0 || game.player == order.moderator;
  });
  plan.reply["refunded"] = correct_ratings(plan, reader, games, Correction::refund, order.now);
}

std::optional<Refusal> add_rename(Plan& plan, store::Reader& reader, const Order& order,
                                  Player player) {
  const std::string& id = player.id;
  const auto name = player.account
                        ? accounts::account_name(
                              order.name.empty() ? "player-" + id.substr(0, 8) : order.name, id)
                        : accounts::guest_name(order.name, id);
  if (!name) return name.error();
  // The skeletons of an account's old name stay its own.
  const auto holder = store::find_login(reader, name->key);
  const bool was_theirs = holder && holder->player.id == id;
  if (auto refusal = was_theirs ? std::nullopt : check_name(reader, *name, order.now))
    return refusal;
  if (store::find_player(reader, name->shown))
    return forbid("name_taken", "That name is a player's id.").value();
  if (player.account) {
    plan.writes.emplace_back(store::RenameAccount{id, name->shown, name->key});
    for (const Bytes32& skeleton : accounts::skeletons_of(name->shown)) {
      if (!was_theirs) plan.writes.emplace_back(store::AddNameSkeleton{id, skeleton, order.now});
    }
  } else {
    for (const Bytes32& skeleton : accounts::skeletons_of(player.name)) {
      if (!player.name.starts_with("guest-"))
        plan.writes.emplace_back(store::HoldSkeleton{skeleton, order.now + name_hold});
    }
    plan.writes.emplace_back(store::NameGuest{id, name->shown, name->key});
  }
  notify(plan, id, "renamed", Json::object(), order.now);
  // It signs nobody out, but has every match and list that shows the old name read again.
  plan.reason = wire::SignOut::deleted;
  player.name = name->shown;
  plan.reply["player"] = player;
  return std::nullopt;
}

std::optional<Refusal> check_target(const Order& order, const store::PlayerRow& row) {
  using enum wire::AdminCommand;
  const wire::AdminCommand command = order.command;
  if (bot_level(row.player.id)) return built_in_bot_refusal();
  if (!order.moderator.empty() && (row.moderator || command == promote || command == demote))
    return token_needed();
  if (row.player.deleted && (command == rename || command == warn)) return no_such_player();
  if (!row.player.account && (command == reset_password || command == promote))
    return forbid("account_needed", "That player has no account.").value();
  return std::nullopt;
}

OrRefusal<Plan> plan_resolution(store::Reader& reader, const Order& order) {
  return case_for(reader, order).and_then([&](const store::CaseRow& row) -> OrRefusal<Plan> {
    const store::PlayerRow subject = store::find_player(reader, row.player).value();
    if (subject.moderator && !order.moderator.empty()) return fail(token_needed());
    Plan plan{Json{{"player", subject.player}}};
    if (!row.closed_at) {
      plan.writes = {store::CloseCase{row.id, row.player, order.now, order.now + evidence_life},
                     audit_entry(order, row.player)};
    }
    return plan;
  });
}

}  // namespace

OrRefusal<Plan> plan_act(store::Reader& reader, const Order& order) {
  using enum wire::AdminCommand;
  if (order.command == resolve) return plan_resolution(reader, order);
  const auto row = find_by_id_or_name(reader, order.player);
  if (!row) return fail(no_such_player());
  if (auto refusal = check_target(order, *row)) return fail(*refusal);
  const std::string& id = row->player.id;
  Plan plan{.reply = {{"player", row->player}}, .changed = {id}};
  switch (order.command) {
    case warn: notify(plan, id, "warning", {{"message", order.message}}, order.now); break;
    case mute:
      plan.writes.emplace_back(store::SetSilenced{id, true, end_of(order)});
      notify(plan, id, "muted", {{"until", time_or_null(end_of(order))}}, order.now);
      break;
    case unmute: plan.writes.emplace_back(store::SetSilenced{id, false}); break;
    case ban: add_ban(plan, reader, order, id); break;
    case unban: plan.writes.emplace_back(store::SetBanned{id, false}); break;
    case rename:
      if (auto refusal = add_rename(plan, reader, order, row->player)) return fail(*refusal);
      break;
    case reset_password:
      issue_recovery_code(plan, id, "code", order.now + issued_code_life);
      notify(plan, id, "recovery_code", Json::object(), order.now);
      break;
    default: plan.writes.emplace_back(store::SetModerator{id, order.command == promote});
  }
  Json outcome = plan.reply;
  outcome.erase("player");
  outcome.erase("code");
  plan.writes.push_back(audit_entry(order, id, std::move(outcome)));
  return plan;
}

}  // namespace inarow::host::requests
