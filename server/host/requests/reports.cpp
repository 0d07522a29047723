#include "server/host/matches/commands.hpp"
#include "server/host/moderation/findings.hpp"
#include "server/host/requests/requests.hpp"
#include "server/host/runtime/entropy.hpp"

namespace inarow::host::requests {
namespace {

bool took_part(const Json& inspected, const std::string& player) {
  const auto is_theirs = [&player](const Json& seat_or_line) {
    const Json& who = seat_or_line.at("player");
    return who.is_object() && who.at("id") == player;
  };
  const Json& state = inspected.at("state");
  // An organiser answers for an event's name and announcements, and an owner for a study.
  const Json seats = state.value(
      "seats", Json::array({{{"player", state.value("organiser", state.value("owner", Json()))}}}));
  return std::ranges::any_of(seats, is_theirs) ||
         std::ranges::any_of(inspected.at("chat"), is_theirs);
}

// `inspected` is null for a report of no match.
OrRefusal<Plan> plan_report(store::Reader& reader, const Caller& caller, const wire::Report& report,
                            const Json& inspected) {
  const auto reporter = acting_player(store::find_player(reader, caller.player));
  if (!reporter) return fail(reporter.error());
  const auto row = find_by_id_or_name(reader, report.player);
  if (!row) return fail(no_such_player());
  const std::string& id = row->player.id;
  if (bot_level(id)) return fail(built_in_bot_refusal());
  if (id == caller.player) return forbid("own_report", "You can't report yourself.");
  const Instant now = caller.services.time.now();
  Json evidence{{"at", millis_of(now)},
                {"reporter", reporter->player},
                {"name", row->player.name},
                {"text", report.text}};
  if (!inspected.is_null()) {
    if (!took_part(inspected, id))
      return forbid("not_in_match", "That player neither played nor wrote in that match.");
    evidence["match"] = report.match;
    if (store::is_match_id(report.match)) evidence["state"] = inspected.at("state");
    evidence["chat"] = inspected.at("chat");
  }

  Plan plan;
  const std::string kind(wire::report_reason_names.of(report.reason));
  auto open = store::last_case_of(reader, id, kind);
  if (!open || open->closed_at) {
    open = {random_id(), id, kind, false, now};
    plan.writes.emplace_back(store::OpenCase{*open});
  }
  // The same for a retry, but not once there is more to see.
  const Bytes32 hash = sha256(to_text(
      Json::array({caller.player, report.match, report.text, evidence.value("chat", Json())})));
  plan.writes.emplace_back(
      store::AddEvidence{open->id, hash, row->player.name, to_text(evidence), now + evidence_life});
  plan.reply = {{"case", open->id}};
  return plan;
}

}  // namespace

template <>
void serve(const Caller& caller, const wire::Report& request, Done done) {
  if (auto refusal = caller.services.rates.use(Counted::reports, caller.player))
    return done(fail(std::move(*refusal)));
  Done file = [caller, request, done = std::move(done)](const wire::Answer& inspected) {
    if (!inspected) return done(inspected);
    caller.transact(
        Counted::queries,
        [caller, request, inspected = *inspected](store::Reader& reader) {
          return plan_report(reader, caller, request, inspected);
        },
        done);
  };
  if (request.match.empty()) return file(Json());
  caller.services.router.submit(
      request.match, {match_command(job::Inspect{}), nullptr, on(caller.home, std::move(file))});
}

}  // namespace inarow::host::requests
