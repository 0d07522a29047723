// A tournament's life in memory: loading, timers, pairing and what viewers are sent.

#include "server/host/tournaments/tournament_topic.hpp"

#include "server/host/tournaments/effects.hpp"

namespace inarow::host {
namespace {

using namespace std::chrono_literals;

// So that two programs can't fill the store with games that they resign at once.
constexpr Millis arena_rest = 10s;
constexpr std::size_t small_crowd = 40;
constexpr Millis shortest_gathering = 1s;  // `sync` waits for no longer one.
constexpr Millis patch_wait_per_viewer = 2ms;
// For a large arena: it also gives each player more rivals to choose from.
constexpr Millis arena_interval = 1s;

}  // namespace

tournament::Tournament TournamentTopic::rebuild(const store::MatchRows& log,
                                                IdempotencyKeys* keys) {
  tournament::Tournament made;
  read_events(log, keys, [&made](const Field& event, Instant at) { apply(made, event, at); });
  return made;
}

std::function<void()> TournamentTopic::replay(const store::MatchRows& log, IdempotencyKeys& keys) {
  return installer(log,
                   [this, made = std::make_shared<tournament::Tournament>(rebuild(log, &keys))] {
                     t_ = std::move(*made);
                     tried_head_ = {};
                     publish_all();
                   });
}

void TournamentTopic::catch_up(Job* next) {
  const Instant at = next == nullptr ? now() : next->received;
  if (const auto due = next_due(t_); due && due->at <= at)
    return due->end.empty() ? pair({}) : record(Events{tournament::ended(due->end)}, {});
  if (arena_due().value_or(Instant::max()) <= now()) pair({});
}

Millis TournamentTopic::rest() const {
  return services_.limits.rates && services_.limits.paces_events ? arena_rest : 0s;
}

std::optional<Instant> TournamentTopic::arena_due() const {
  if (!is_open_arena(t_, now())) return std::nullopt;
  const Instant soonest = tried_at_ + std::min(patch_interval(), arena_interval);
  if (tried_head_ != runner_.head()) return std::min(soonest, t_.ends_at());
  std::optional<Instant> due;
  for (const tournament::Participant& player : t_.players) {
    const Instant rested = player.paired_at + rest();
    if (rested > tried_at_) due = std::min(due.value_or(rested), rested);
  }
  return due ? std::optional(std::max(*due, soonest)) : due;
}

void TournamentTopic::pair(const Request& request) {
  tried_head_ = runner_.head();
  tried_at_ = now();
  const auto available = tournament::available(t_, now() - rest());
  if (available.size() < 2 && is_open_arena(t_, now())) return;
  std::vector<std::string> ids;
  ids.reserve(available.size());
  for (const tournament::Entrant entrant : available) ids.push_back(t_.players[entrant].id);

  const auto give_up = [this, done = request.done](const Refusal& refusal) {
    runner_.discard();
    done(fail(refusal));
  };
  const auto seat = [this, give_up, request](Instant at, OrRefusal<PairedRound> round) {
    if (!round) return give_up(round.error());
    for (Json& event : round->events) {
      if (request.peer && event.at("type") != "ended") event["directed"] = true;
    }
    record(round->events, request, std::move(round->effects), at);
  };
  runner_.read<store::FieldRows>(
      [ids, pool = t_.pool](store::Reader& reader) { return store::read_field(reader, ids, pool); },
      [this, available, give_up, seat](OrRefusal<store::FieldRows> field) {
        if (!field) return give_up(field.error());
        for (const auto& [id, row] : field->players) people_[id] = row.player;
        // Read once: a round robin draws its order from this time, and later from the entry's.
        const Instant at = now();
        runner_.compute<PairedRound>(
            pairing_,
            [this, available, field = std::move(*field), at] {
              return pair_round(services_.catalog, runner_.id(), t_, available, field, at);
            },
            std::bind_front(seat, at));
      });
}

void TournamentTopic::record(const OrRefusal<Events>& events, Request request, Plan effects,
                             std::optional<Instant> decided_at) {
  if (!events) return request.done(fail(events.error()));
  if (events->empty()) return answer(request);
  const Instant at = decided_at.value_or(now());
  for (const Json& event : *events) {
    apply(t_, Field(event), at);
    add_effects(effects, runner_.id(), t_, event, at);
  }
  commit(*events, at, std::move(effects), std::move(request));
}

// Viewers

Millis TournamentTopic::patch_interval() const {
  const std::size_t crowd = std::max(t_.players.size(), runner_.subscribers().size() / 2);
  if (crowd <= small_crowd || !services_.limits.paces_events) return 0s;
  const auto viewers = std::max(t_.players.size(), runner_.subscribers().size());
  return std::max<Millis>(shortest_gathering, patch_wait_per_viewer * viewers);
}

void TournamentTopic::committed(const Request& request) {
  publish_at_ = published_at_ + patch_interval();
  if (patch_interval() <= shortest_gathering) unpublished_.add();
  if (*publish_at_ <= now() || t_.acts != published_acts_) return publish_all();
  if (!request.peer) return;
  // The others can wait, but a player must see at once that they have entered or left.
  runner_.subscribers().catch_up(*request.peer);
  const std::string& player = request.peer->player;
  if (const tournament::Participant* own = t_.find(player)) {
    const Place last{static_cast<int>(t_.players.size())};
    places_->try_emplace(player, last).first->second.attendance = own->attendance;
  } else {
    places_->erase(player);
  }
  if (runner_.subscribers().has(*request.peer)) tell_place(runner_.id(), *request.peer, *places_);
}

Json TournamentTopic::view() {
  const tournament::View view(t_, people_);
  places_ = std::make_shared<Places>();
  for (const tournament::Standing& one : view.ranking()) {
    const tournament::Participant& player = t_.players[one.player];
    (*places_)[player.id] = {one.rank, one.score, player.attendance};
  }
  return view.state();
}

void TournamentTopic::publish_all() {
  const Cause::Scope scope(unpublished_.take());
  publish_at_.reset();
  published_at_ = now();
  published_acts_ = t_.acts;
  const auto before = places_;
  publish();
  runner_.subscribers().tell([topic = runner_.id(), before, after = places_](Peer& peer) {
    const auto place_in = [&peer](const Places& places) {
      const auto found = places.find(peer.player);
      return found == places.end() ? Place{} : found->second;
    };
    if (place_in(*before) != place_in(*after)) tell_place(topic, peer, *after);
  });
}

void TournamentTopic::tell_place(const std::string& topic, Peer& peer, const Places& places) {
  Json push{{"type", "standing"}, {"topic", topic}, {"standing", nullptr}};
  if (const auto found = places.find(peer.player); found != places.end()) {
    const auto& [rank, score, attendance] = found->second;
    push["standing"] = {
        {"rank", rank}, {"score", score}, {"status", tournament::attendance_names.of(attendance)}};
  }
  peer.send(share({Frame::Kind::presence, to_text(push), topic}));
}

void TournamentTopic::show(Subscribers::Member& subscriber, bool is_new) {
  Room::show(subscriber, is_new);
  tell_place(runner_.id(), *subscriber.peer, *places_);
}

Topic::Schedule TournamentTopic::idle() {
  if (publish_at_ && *publish_at_ <= now()) publish_all();
  const bool finished = t_.status == match::Status::finished;
  // The lobby lists only what is in memory.
  Schedule schedule{.finished = finished,
                    .working = t_.terms.listed && !finished,
                    .linger = services_.limits.linger};
  const auto due = next_due(t_);
  for (const auto& then : {due ? std::optional(due->at) : std::nullopt, arena_due(), publish_at_}) {
    if (then) schedule.due = std::min(schedule.due.value_or(*then), *then);
  }
  return schedule;
}

void TournamentTopic::report(bool active) {
  const bool listed =
      active && runner_.is_loaded() && t_.terms.listed && t_.status != match::Status::finished;
  if (listed && publish_at_) return;
  const Json shown = listed ? summary(t_) : Json();
  if (std::exchange(listed_, shown) == shown) return;
  // The operator's come first, and then those with the most players.
  const int weight = static_cast<int>(t_.players.size()) +
                     (t_.terms.every > 0s || t_.organiser.empty() ? 1'000'000 : 0);
  services_.list(
      runner_.id(),
      listed ? std::optional(Listing{runner_.id(), weight, t_.changed_at, shown}) : std::nullopt);
}

}  // namespace inarow::host
