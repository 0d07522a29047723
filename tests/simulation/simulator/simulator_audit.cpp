#include <algorithm>

#include "server/match/decide.hpp"
#include "server/match/verify.hpp"
#include "tests/simulation/simulator/simulator.hpp"
#include "tests/support/whole_record.hpp"

namespace inarow::simulation {
namespace {

using namespace std::chrono_literals;

Json watch(const std::string& topic) { return {{"type", "watch"}, {"topic", topic}}; }

// A seek shows the rating from when that node last read its player.
Json without_ratings(Json lobby) {
  for (Json& seek : lobby.at("seeks")) seek.erase("rating");
  return lobby;
}

// Of an own topic. Names and ratings may be as they were when it was last read.
Json ids_in(const Json& state) {
  Json ids;
  for (const char* list :
       {"matches", "seeks", "closed_seeks", "challenges", "following", "tournaments"}) {
    for (const auto& [id, item] : state.at(list).items())
      ids[list][id] = item.value("online", item.value("finished", Json()));
  }
  return ids;
}

}  // namespace

void Simulator::audit() {
  env_.trace("faults", "stop");
  // Past every stall.
  steps_ += 10'000;
  // Long enough for the disk's last run of failures, and for the host's retries after it. In a
  // cluster, also for the last outage to end, and then for a lease to run out.
  wait(env_.is_cluster() ? 25s : 10s);
  audit_viewers();
  Device& visitor = add_device(people_.emplace_back(), "visitor", true);
  audit_lobby(visitor);
  audit_play();
  audit_own_topics();
  if (env_.has_tournaments) {
    wind_up_tournaments(visitor);
    // Its jumps of the clock can break a link, after which own topics wait for the next sweep.
    wait(3s);
    audit_own_topics();
  }
  audit_clocks();
  audit_expiry();
  audit_gauges();

  restart_all(env_.is_cluster() ? deployment_.lease : Millis{random_.pick({0, 70'000})});
  Device& auditor = add_device(people_.emplace_back(), "auditor", true);
  audit_matches(auditor);
  audit_tournaments(auditor);
  audit_accounts(auditor);
  checker_.check_refusals();
}

// Until every client has its answers and nothing is under way.
void Simulator::settle() {
  constexpr long patience = 100'000;
  for (const long start = steps_;;) {
    expect(steps_ - start < patience, Promise::progress,
           "The faults have stopped, but the server "
           "does not come to rest.");
    if (step_one_actor()) continue;
    if (std::ranges::all_of(devices_, &Device::is_idle)) return;
    steps_ += patience / 200;
    pass(500ms);
  }
}

void Simulator::wait(Millis duration, Millis tick) {
  for (settle(); duration > 0ms; duration -= tick) {
    pass(tick);
    settle();
  }
}

const Json& Simulator::ask(Device& device, Json request) {
  device.ask(std::move(request));
  settle();
  return device.last_reply();
}

void Simulator::audit_viewers() {
  for (Device& device : devices_) {
    for (const auto& [name, topic] : device.topics()) {
      const StoredMatch* match = model_.match(name);
      if (match == nullptr) continue;
      const bool plays = match->now().seat_of(device.person().id).has_value();
      const std::size_t due = plays ? match->log().size() : model_.shown_to_spectators(name);
      expect(topic.seq == due, Promise::in_step, "{} is left at {} of {}, not {}.",
             device.person().id, topic.seq, name, due);
      if (!match->finished() && plays) continue;
      for (const std::string& text : checker_.chat_of(name)) {
        expect(std::ranges::count(topic.chat, text) == 1, Promise::in_step,
               "{} is left without the line {} of {}.", device.person().id, text, name);
      }
    }
  }
}

void Simulator::audit_own_topics() {
  for (Device& device : devices_) {
    if (!device.topics().contains("me")) continue;
    const std::string& player = device.person().id;
    const Json& state = device.topics().at("me").state;
    for (const auto& [id, match] : model_.matches()) {
      if (!match.now().seat_of(player)) continue;
      const Json item = state.at("matches").value(id, Json());
      if (item.is_null() && match.finished()) continue;
      const auto seat = match::acting_seat(match.now(), player);
      const bool is_turn =
          match.now().status == match::Status::playing && match.now().game->can_move(*seat);
      const Json& due = match.public_state();
      expect(!item.is_null() && item.at("status") == due.at("status") &&
                 item.at("your_turn") == is_turn &&
                 item.at("offer").is_null() == due.at("offer").is_null(),
             Promise::in_step, "{} is left with {} for {}.", player, to_text(item), id);
      env_.count("match in an own topic");
    }
    const Json pieced = ids_in(state);
    ask(device, watch("me"));
    expect(pieced == ids_in(device.topics().at("me").state), Promise::in_step,
           "{} is left with {}.", player, to_text(pieced));
  }
}

void Simulator::audit_lobby(Device& auditor) {
  // The checker compares this snapshot with what the lobby's other viewers have pieced together.
  ask(auditor, watch("lobby"));
  wait(1s);
  // Other nodes' figures lag by up to a quarter of a second, so one must pass without any news.
  for (int tries = 0; env_.is_cluster() && tries < 20; ++tries) {
    const std::size_t before = env_.trace_hash();
    pass(250ms);
    settle();
    if (env_.trace_hash() == before) break;
  }
  const Topic& lobby = auditor.topics().at("lobby");
  std::set<std::pair<std::string, int>> online;  // A player counts once on each node.
  for (const Device& device : devices_) {
    const std::string& player = device.person().id;
    if (device.is_offline()) continue;
    online.emplace(player, device.server_number());
    expect(!model_.is_deleted(player), Promise::in_step, "{} is deleted, but signed in.", player);
    const auto own = device.topics().find("lobby");
    const bool same_server = device.server_number() == auditor.server_number();
    expect(own == device.topics().end() ||
               (same_server ? own->second.seq == lobby.seq
                            : without_ratings(own->second.state) == without_ratings(lobby.state)),
           Promise::in_step, "{} is left behind in the lobby.", player);
    for (const std::string& seek : device.open_seeks()) {
      expect(lobby.state.at("seeks").contains(seek), Promise::in_step,
             "{} is never told that seek {} has closed.", player, seek);
    }
  }
  expect(lobby.state.at("online") == online.size(), Promise::in_step,
         "{} are online, but the lobby is {}.", online.size(), to_text(lobby.state));
  for (const auto& [id, tournament] : model_.tournaments()) {
    const bool due = tournament.terms().at("public") == true && !tournament.finished();
    expect(lobby.state.at("tournaments").contains(id) == due, Promise::in_step,
           "The lobby is wrong about {}.", id);
  }
  const Json& games = lobby.state.at("games");
  for (const auto& [id, match] : model_.matches()) {
    const bool listable = match.now().origin.listed && match.now().status == match::Status::playing;
    // It leaves the lobby when it leaves memory.
    const auto follows = [&id = id](const Device& device) {
      return !device.is_offline() && device.topics().contains(id);
    };
    const bool due = listable && std::ranges::any_of(devices_, follows) &&
                     lobby.state.at("playing") == games.size();
    expect(games.contains(id) ? listable : !due, Promise::in_step, "The lobby is wrong about {}.",
           id);
  }
}

void Simulator::audit_play() {
  for (const auto& [id, match] : model_.matches()) {
    const match::Match& now = match.now();
    if (now.status != match::Status::playing) continue;
    const std::size_t before = match.log().size();
    // Several tries, as a random point may be taken, and a duel's board may be done.
    for (int tries = 0; match.log().size() == before; ++tries) {
      expect(tries < 30, Promise::progress, "No move can be made in {}.", id);
      const Seat seat = now.game->turn().value_or(now.seats()[tries % now.seats().size()]);
      Device& mover = *std::ranges::find_if(
          devices_, [&](const Device& device) { return now.holds(device.person().id, seat); });
      if (mover.is_offline()) break;
      if (!mover.topics().contains(id)) ask(mover, watch(id));
      mover.make_a_move(id);
      settle();
      env_.count("move after the faults");
    }
  }
}

// With nobody there to prompt it, the server must end every match itself.
void Simulator::audit_clocks() {
  for (Device& device : devices_) device.go_offline();
  wait(90s);
  for (const auto& [id, match] : model_.matches()) {
    expect(!match.now().clock_ticks(), Promise::progress, "The clock of {} never runs out.", id);
  }
}

void Simulator::audit_expiry() {
  // Every lease would run out in a week that passes at once, and an adopted match is given time
  // for its players to come back. So the nodes give way to ones with longer leases.
  if (env_.is_cluster()) {
    wait(deployment_.limits.linger);
    audit_gauges();
    restart_all(std::exchange(deployment_.lease, std::chrono::days{9}));
    wait(5s);
  }
  // Twice, since a daily's idle week starts anew when its day closes.
  for (int week = 0; week < 2; ++week) {
    pass(std::chrono::days{8});
    wait(2s);
  }
  pass(deployment_.limits.linger);
  wait(2s);
  for (const auto& [id, match] : model_.matches()) {
    expect(match.finished(), Promise::progress, "{} never expires.", id);
  }
}

void Simulator::audit_gauges() {
  const auto is_zero = [](const char* name, long value) {
    expect(value == 0, Promise::progress, "All have left, but the gauge '{}' is {}.", name, value);
  };
  for (const Slot& server : network_.servers) {
    const host::Gauges& gauges = server->host().services().gauges;
    is_zero("proxies", gauges.proxies);
    is_zero("players", gauges.players);
    is_zero("topics", gauges.topics);
    is_zero("subscriptions", gauges.subscriptions);
    is_zero("seeks", gauges.seeks);
    is_zero("ticking", gauges.ticking);
    is_zero("unresumed", gauges.unresumed);
    is_zero("writes", gauges.writes);
    is_zero("reads", gauges.reads);
    is_zero("long_logs", gauges.long_logs);
    is_zero("hashes", gauges.hashes);
    is_zero("topic_jobs", gauges.topic_jobs);
    is_zero("unsent_bytes", gauges.unsent_bytes);
  }
}

void Simulator::audit_matches(Device& auditor) {
  for (const auto& [id, match] : model_.matches()) {
    const std::size_t head = match.log().size();
    ask(auditor, watch(id));
    const auto topic = auditor.topics().find(id);
    expect(topic != auditor.topics().end() && topic->second.seq >= head, Promise::durable,
           "{} does not come back whole after a restart.", id);
    for (const std::string& text : checker_.chat_of(id)) {
      expect(std::ranges::count(topic->second.chat, text) == 1, Promise::durable,
             "The line {} of {} is lost.", text, id);
    }
    const auto departure = match::find_departure(match::whole_record(id, match.log()));
    expect(!departure, Promise::once, "The record of {} does not verify. {}", id,
           departure.value_or(""));
  }
}

void Simulator::audit_accounts(Device& auditor) {
  for (const auto& [name, id] : checker_.accounts()) {
    if (model_.is_deleted(id)) continue;
    const Json& profile = ask(auditor, {{"type", "profile"}, {"name", name}});
    expect(profile.value("/player/id"_json_pointer, "") == id, Promise::durable,
           "The account {} is lost.", name);
  }
  for (const auto& [id, pools] : model_.records()) {
    const Json ratings = ask(auditor, {{"type", "profile"}, {"player", id}}).at("ratings");
    for (const auto& [pool, due] : pools) {
      const Json rating = ratings.value(pool, Json::object());
      const auto is = [&rating](const char* name, int value) {
        return rating.value(name, -1) == value;
      };
      expect(is("value", due.value) && is("wins", due.wins) && is("losses", due.losses) &&
                 is("draws", due.draws) &&
                 std::ssize(rating.at("chart")) == due.wins + due.losses + due.draws,
             Promise::rated, "In {}, {} is at {} after +{} -{} ={}, but the profile has {}.", pool,
             id, due.value, due.wins, due.losses, due.draws, to_text(rating));
    }
    expect(ratings.size() == pools.size(), Promise::rated, "{} has a rating from no match.", id);
  }
}

}  // namespace inarow::simulation
