#include <algorithm>

#include "server/store/features/notes.hpp"
#include "tests/simulation/simulator/simulator.hpp"

namespace inarow::simulation {

using namespace std::chrono_literals;

// Nobody moves any more, so the games end by their clocks.
void Simulator::wind_up_tournaments(Device& operators) {
  const auto is_over = [](const auto& one) { return one.second.finished(); };
  audit_tournament_viewers();
  for (Millis waited{}; !std::ranges::all_of(model_.tournaments(), is_over); waited += 10s) {
    for (const auto& [id, tournament] : model_.tournaments()) {
      if (tournament.finished()) continue;
      expect(waited < 15min, Promise::progress, "{} is stuck.", id);
      if (tournament.terms().at("starts_at").is_null() &&
          !model_.is_deleted(tournament.organiser()))
        prompt(id, operators);
    }
    // With longer ticks, a player on another node would seem cut off, and no flag would fall.
    env_.is_cluster() ? wait(10s, 700ms) : wait(10s);
  }
  audit_tournament_viewers();
}

void Simulator::prompt(const std::string& id, Device& operators) {
  const StoredTournament& tournament = *model_.tournament(id);
  const auto organiser = std::ranges::find_if(devices_, [&](const Device& device) {
    return !device.is_offline() && device.person().id == tournament.organiser();
  });
  if (organiser == devices_.end()) {
    ask(operators, {{"type", "admin"}, {"token", admin_token}, {"command", "end"}, {"match", id}});
    return;
  }
  const Json& table = tournament.tables().back();
  const bool waiting = table.at("status") == "waiting";
  organiser->direct(id, waiting ? "start" : "next_round");
  settle();
  if (organiser->last_reply().value("reason", "") == "too_few_players")
    organiser->direct(id, "end");
}

void Simulator::audit_tournament_viewers() {
  const auto notes = store::notes(database_.reader(), 1);
  expect(notes.empty(), Promise::progress, "A note for {} is never taken.",
         notes.empty() ? "" : notes.front().recipient);
  for (Device& device : devices_) {
    for (const auto& [id, tournament] : model_.tournaments()) {
      if (!device.topics().contains(id)) continue;
      const Json pieced = device.topics().at(id).state;
      const std::size_t entries = tournament.tables().size();
      expect(table_of(pieced) == tournament.tables().back(), Promise::in_step,
             "{} is left behind in {}.", device.person().id, id);
      ask(device, {{"type", "watch"}, {"topic", id}});
      if (tournament.tables().size() > entries) continue;
      const Json lacking = Json::diff(pieced, device.topics().at(id).state);
      expect(lacking.empty(), Promise::in_step, "In {}, {} lacks {}.", id, device.person().id,
             to_text(lacking));
      env_.count("tournament pieced together");
    }
  }
}

void Simulator::audit_tournaments(Device& auditor) {
  for (const auto& [id, tournament] : model_.tournaments()) {
    for (const auto& [match, game] : tournament.games()) {
      if (game.walkover) continue;
      expect(game.reported, Promise::progress, "{} never takes the result of {}.", id, match);
      expect(!model_.match(match)->now().embargoed(), Promise::progress,
             "The deal of {} is never revealed.", match);
    }
    ask(auditor, {{"type", "watch"}, {"topic", id}});
    expect(auditor.topics().contains(id) &&
               table_of(auditor.topics().at(id).state) == tournament.tables().back(),
           Promise::durable, "{} does not come back whole after a restart.", id);
  }
  audit_tournament_viewers();
}

}  // namespace inarow::simulation
