#include "server/host/room/room.hpp"

#include "server/host/cluster/cluster.hpp"
#include "server/host/downtimes.hpp"
#include "server/host/lobby/lobby.hpp"
#include "server/log/log.hpp"
#include "server/match/timing.hpp"

namespace inarow::host {
namespace {

using namespace std::chrono_literals;

// After a restart, players get this long to come back before an idle match expires.
constexpr Millis restart_mercy = 1h;
// A finished match that was loaded for a request stays for the next, or each cheap request would
// cost a whole load. Not so long, or with so short a log, that this could fill the memory.
constexpr Millis finished_linger = 10s;
constexpr std::size_t costly_weight = 500;
constexpr Millis deadline_retry = 10s;

struct Found {
  OrRefusal<LoadedMatch> match;
  bool damaged = false;
  bool elsewhere = false;
};

Found match_in(const StoreQueue::Log& rows, const std::string& id, store::Node self) try {
  if (!rows) return {fail(no_such_match())};
  if (rows->owner != self) return {.match = fail(unavailable()), .elsewhere = true};
  return {rebuild(*rows)};
} catch (const BadInput& error) {
  log::error("a match is set aside, as its log won't load",
             {{"match", id}, {"cause", error.what()}});
  return {refuse(Code::not_found, "This match's log is damaged, and it has been set aside."), true};
}

}  // namespace

Room::Room(std::string id, const Services& services, Executor& home, AtRest at_rest)
    : id_(std::move(id)),
      services_(services),
      home_(home),
      at_rest_(std::move(at_rest)),
      chat_(id_, services.directory),
      viewers_(id_, chat_) {}

void Room::submit(Job&& job) {
  // The server's own jobs are few, and refusing one would strand a subscription or a timer.
  const bool from_a_request = job.peer && !std::holds_alternative<job::Leave>(job.what) &&
                              !std::holds_alternative<job::Resync>(job.what);
  if (from_a_request && jobs_.size() >= services_.limits.room_queue) {
    job.done(fail(Refusal{Code::unavailable, "This match is too busy. Try again.", "", 1s}));
    return;
  }
  const auto* wake = std::get_if<job::Wake>(&job.what);
  known_ |= wake != nullptr;
  woken_ |= wake != nullptr;
  if (wake != nullptr && wake->adopted) spared_until_ = now() + restart_mercy;
  // A timer's wake is no use of the match, or it would never leave memory.
  const bool is_new = wake != nullptr && wake->creator;
  if (job.peer || is_new) used_at_ = now();
  if (!loaded_ && (job.peer || is_new))
    requester_ = is_new ? *wake->creator : job.peer->requester();
  ++services_.gauges.room_jobs;
  jobs_.push_back(std::move(job));
  run();
}

void Room::excuse_outage(Instant since) {
  note_outage(since);
  run();
}

void Room::note_outage(Instant since) {
  if (!downtime_) downtime_ = {match::Downtime::outage, since};
}

void Room::forget_players(const std::vector<std::string>& players) {
  if (!busy_ && !shows_any_of(players)) return;
  deleted_.insert(deleted_.end(), players.begin(), players.end());
  run();
}

bool Room::shows_any_of(const std::vector<std::string>& players) const {
  return loaded_ && std::ranges::any_of(players, [this](const std::string& player) {
           return match().seat_of(player) || chat_.has_line_by(player);
         });
}

void Room::inherit(Estate estate) {
  heirs_ = std::move(estate.viewers);
  if (!estate.jobs.empty()) used_at_ = now();
  jobs_ = std::move(estate.jobs);
  services_.gauges.room_jobs += std::ssize(jobs_);
}

void Room::give_up() {
  if (!std::exchange(given_up_, true)) run();
}

void Room::leave_estate() {
  busy_ = true;  // For good.
  services_.gauges.room_jobs -= std::ssize(jobs_);
  Estate estate{viewers_.peers(), std::move(jobs_)};
  estate.viewers.insert(estate.viewers.end(), heirs_.begin(), heirs_.end());
  update_listing(false);
  update_gauges({});
  at_rest_(id_, {.estate = std::move(estate)});
}

void Room::run() {
  while (!busy_) {
    if (given_up_) return leave_estate();
    if (shows_any_of(std::exchange(deleted_, {}))) {
      loaded_.reset();
      return load();
    }
    if (!stalled_ && start_what_is_due()) break;
    if (loaded_) {
      for (const auto& heir : std::exchange(heirs_, {})) viewers_.show(heir, match(), now());
    }
    if (jobs_.empty()) return come_to_rest();
    std::list<Job> taken;
    taken.splice(taken.end(), jobs_, jobs_.begin());
    --services_.gauges.room_jobs;
    serve(taken.front());
  }
}

Millis Room::lag() const {
  const auto mover = match().game->turn();
  if (!mover || !match().clock_ticks()) return 0ms;
  return commit_time_ + allowance_of(*mover);
}

Millis Room::allowance_of(Seat seat) const {
  const Limits& limits = services_.limits;
  return std::min(
      {viewers_.round_trip(seat), limits.lag_allowance, limits.lag_quota - lag_spent_[seat]});
}

// Before every job, so that the order in which timers happen to fire never decides a game.
bool Room::start_what_is_due() {
  if (!loaded_) {
    load();
    return true;
  }
  const Instant at = jobs_.empty() ? now() : jobs_.front().received;
  if (services_.cluster != nullptr && !downtime_ && match().clock_ticks()) excuse_cut_off(at);
  std::optional<match::Entry> entry;
  // A clock that does not run now has not run since the last entry.
  if (!match().clock_ticks()) missed_.clear();
  if (!missed_.empty()) {
    const store::Downtime& past = missed_.back();
    entry =
        match::resume(match(), past.restart ? match::Downtime::restart : match::Downtime::outage,
                      past.since, std::max(past.until, match().last_at));
  } else if (downtime_) {
    viewers_.count_absence_from(now());
    entry = match::resume(match(), downtime_->reason, downtime_->since, now());
  }
  if (!entry) {
    downtime_.reset();
    const auto due = match::next_due(match(), lag(), spared_until_);
    if (due && *due <= at) {
      const auto mover = match().origin.paired ? match().game->turn() : std::nullopt;
      const auto absent = mover ? viewers_.absence(match(), *mover, at) : std::nullopt;
      entry = match::tick(match(), {at, lag(), absent.value_or(0ms)});
    }
  }
  if (!entry) return false;
  commit(std::move(*entry), {}, {}, [this](bool committed) {
    if (!committed) return stall(unavailable());
    missed_.empty() ? downtime_.reset() : missed_.pop_back();
  });
  return true;
}

// An entry is written only when it matters: as the flag would fall, or as the player comes back or
// is given up. After either of those, nothing would show that they had been cut off.
void Room::excuse_cut_off(Instant at) {
  const Peer* next = jobs_.empty() || jobs_.front().excused ? nullptr : jobs_.front().peer.get();
  for (const Seat seat : match().seats()) {
    const bool on_clock = match().clock->running[seat] || match().game->turn() == seat;
    const auto since = on_clock ? viewers_.cut_off_since(seat) : std::nullopt;
    const bool stirs = since && next != nullptr && match().holds(next->player, seat);
    if (stirs) jobs_.front().excused = true;
    if (stirs || (since && match::out_of_time(match(), {at, lag()}))) {
      downtime_ = {match::Downtime::outage, *since};
    }
  }
}

void Room::load() {
  busy_ = true;
  woken_ = false;
  const store::Node node = services_.cluster != nullptr ? services_.cluster->self() : store::Node{};
  services_.store.read_log<Found>(
      id_, [id = id_, node](const auto& rows) { return match_in(rows, id, node); }, home_,
      [this, self = shared_from_this()](OrRefusal<Found> found) {
        // It may have been adopted since it was read.
        if (found && found->elsewhere && woken_ && !given_up_) return load();
        given_up_ |= found && found->elsewhere;
        if (found && found->damaged) {
          services_.store.write(
              {store::SetAside{id_}}, home_,
              [this, self, why = found->match.error()](store::Outcome) { take_loaded(fail(why)); });
        } else {
          take_loaded(found ? std::move(found->match) : fail(found.error()));
        }
      },
      requester_);
}

void Room::take_loaded(OrRefusal<LoadedMatch> loaded) {
  busy_ = false;
  if (loaded) {
    loaded_ = std::move(*loaded);
    known_ = true;
    if (!std::exchange(has_loaded_, true)) catch_up_on_downtime();
    if (const auto since = loaded_->down_since;
        since && (!downtime_ || *since < downtime_->since)) {
      downtime_ = {match::Downtime::restart, *since};
    }
    const bool chat_differs = chat_.load(std::move(loaded_->chat));
    viewers_.reloaded(match(), chat_differs, now());
  } else {
    stall(std::move(loaded.error()));
  }
  run();
}

void Room::catch_up_on_downtime() {
  found_finished_ = match().result.has_value();
  const auto& deadline = loaded_->deadline;
  viewers_.count_absence_from(deadline ? deadline->left_at : now());
  if (deadline) spared_until_ = std::max(spared_until_, deadline->at);
  missed_ = services_.downtimes.missed_by(id_, match().last_at);
  for (const store::Downtime& past : missed_) {
    viewers_.count_absence_from(past.until);
    if (past.restart) spared_until_ = std::max(spared_until_, past.until + restart_mercy);
  }
  std::ranges::reverse(missed_);
  // Its players are about to come back.
  const auto down_since = missed_.empty() ? loaded_->down_since : missed_.back().since;
  if (!deadline && !found_finished_ && down_since &&
      *down_since < match().last_at + services_.limits.linger)
    used_at_ = now();
}

void Room::stall(Refusal why) {
  if (why.code == Code::not_found) {
    downtime_.reset();
    heirs_.clear();
  }
  stalled_ = std::move(why);
}

void Room::come_to_rest() {
  const auto stalled = std::exchange(stalled_, std::nullopt);
  Needs needs{.memory = viewers_.size() > 0};
  if (stalled && stalled->retryable()) {
    if (known_) needs = {true, now() + *stalled->retry_after};
  } else if (loaded_) {
    const auto wanted = needs_when_loaded();
    if (!wanted) return;
    needs = *wanted;
  }
  update_listing(needs.memory && loaded_ && match().origin.listed &&
                 match().status == match::Status::playing);
  update_gauges(needs.memory ? Share{1, static_cast<long>(viewers_.size()),
                                     loaded_ && match().clock_ticks() ? 1 : 0, downtime_ ? 1 : 0}
                             : Share{});
  keep_relaying();
  at_rest_(id_, std::move(needs));
}

void Room::keep_relaying() {
  if (!viewers_.is_relaying() || std::exchange(relaying_, true)) return;
  home_.post([this, self = shared_from_this()] {
    relaying_ = false;
    viewers_.relay_some();
    keep_relaying();
  });
}

std::optional<Room::Needs> Room::needs_when_loaded() {
  viewers_.announce_if_due(match(), now());
  prompt_bot();
  const bool followed = viewers_.size() > 0 || bot_.thinking || bot_.starts_at;
  const bool finished = match().status == match::Status::finished;
  const bool is_costly =
      found_finished_ && match().weight + number_of(match().seq) >= costly_weight;
  const Millis linger = services_.limits.linger;
  const Instant idle_at =
      std::max(stays_until_, used_at_ + (finished ? std::min(linger, finished_linger) : linger));
  if (!followed && finished && (!is_costly || now() >= idle_at)) return Needs{};

  Needs needs{true, match::next_due(match(), lag(), spared_until_)};
  const auto wake_by = [&needs](Instant then) {
    needs.wake_at = std::min(needs.wake_at.value_or(then), then);
  };
  if (const auto presence = viewers_.presence_due()) wake_by(*presence);
  if (bot_.starts_at) wake_by(*bot_.starts_at);
  if (followed) return needs;
  if (now() < idle_at) {
    wake_by(idle_at);
    return needs;
  }
  // Stored deadlines are looked at only once a second, and one that is near is not worth a write.
  const store::Deadline deadline{needs.wake_at.value(), viewers_.left_at()};
  if (deadline.at <= now() + linger) return needs;
  if (loaded_->deadline == deadline) return Needs{};
  store_deadline(deadline);
  return std::nullopt;
}

void Room::store_deadline(store::Deadline deadline) {
  busy_ = true;
  services_.store.write({store::SetDeadline{id_, loaded_->epoch, match().seq, deadline}}, home_,
                        [this, self = shared_from_this(), deadline](store::Outcome outcome) {
                          busy_ = false;
                          if (outcome == store::Outcome::committed) {
                            loaded_->deadline = deadline;
                          } else {
                            stays_until_ = now() + deadline_retry;
                          }
                          if (outcome == store::Outcome::conflict) loaded_.reset();
                          run();
                        });
}

void Room::update_listing(bool listed) {
  if (std::exchange(listed_, listed) == listed) return;
  if (!listed) return services_.lobby.list(id_, std::nullopt);
  int rating = 0;
  for (const Seat seat : match().seats()) {
    rating += match().seated[seat]->rating.value_or(match::SeatRating{}).value;
  }
  services_.lobby.list(id_, Listing{id_,
                                    rating,
                                    match().started_at,
                                    {{"game", match().origin.spec.game},
                                     {"options", match().origin.spec.options},
                                     {"rated", match().origin.rated},
                                     {"seats", match::seats_view(match())},
                                     {"at", millis_of(match().started_at)}}});
}

void Room::update_gauges(Share wanted) {
  const auto move = [](std::atomic<long>& gauge, long by) {
    if (by != 0) gauge += by;
  };
  Gauges& gauges = services_.gauges;
  move(gauges.matches, wanted.matches - share_.matches);
  move(gauges.subscriptions, wanted.subscriptions - share_.subscriptions);
  move(gauges.ticking, wanted.ticking - share_.ticking);
  move(gauges.unresumed, wanted.unresumed - share_.unresumed);
  share_ = wanted;
}

}  // namespace inarow::host
