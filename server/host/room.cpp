#include "server/host/room.hpp"

#include "server/host/match_router.hpp"
#include "server/log/log.hpp"

namespace inarow::host {
namespace {

using namespace std::chrono_literals;

// After a restart, players get this long to come back before an idle match expires.
constexpr Millis restart_mercy = 1h;

struct Found {
  OrRefusal<LoadedMatch> match;
  bool damaged = false;
};

Found match_in(const std::optional<store::MatchRows>& rows, const std::string& id) try {
  if (!rows) return {refuse(Code::not_found, "There is no such match.")};
  return {rebuild(*rows)};
} catch (const BadInput& error) {
  log::error("a match is set aside, as its log won't load",
             {{"match", id}, {"cause", error.what()}});
  return {refuse(Code::not_found, "This match's log is damaged, and it has been set aside."), true};
}

}  // namespace

Room::Room(std::string id, Services services, Executor& home, AtRest at_rest)
    : id_(std::move(id)),
      services_(services),
      home_(home),
      at_rest_(std::move(at_rest)),
      viewers_(id_, now()) {}

void Room::submit(Job job) {
  // The server's own jobs are few, and refusing one would strand a subscription or a timer.
  const bool from_a_request = job.peer && !std::holds_alternative<job::Leave>(job.what) &&
                              !std::holds_alternative<job::Resync>(job.what);
  if (from_a_request && jobs_.size() >= services_.limits.room_queue) {
    job.done(fail(Refusal{Code::unavailable, "This match is too busy. Try again.", "", 1s}));
    return;
  }
  const auto* wake = std::get_if<job::Wake>(&job.what);
  known_ |= wake != nullptr;
  if (wake != nullptr && wake->down_since) {
    downtime_ = {match::Downtime::restart, *wake->down_since};
    spared_until_ = now() + restart_mercy;
  }
  jobs_.push_back(std::move(job));
  run();
}

void Room::excuse_outage(Instant since) {
  if (!downtime_) downtime_ = {match::Downtime::outage, since};
  run();
}

void Room::run() {
  while (!busy_) {
    if (!stalled_ && start_what_is_due()) break;
    if (jobs_.empty()) return come_to_rest();
    Job job = std::move(jobs_.front());
    jobs_.pop_front();
    serve(std::move(job));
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
  std::optional<match::Entry> entry;
  if (downtime_) entry = match::resume(match(), downtime_->reason, downtime_->since, now());
  if (!entry) {
    downtime_.reset();
    const Instant at = jobs_.empty() ? now() : jobs_.front().received;
    const auto due = match::next_due(match(), lag(), spared_until_);
    if (due && *due <= at) entry = match::tick(match(), {at, lag()});
  }
  if (!entry) return false;
  commit(std::move(*entry), {}, {}, [this](bool committed) {
    if (committed) {
      downtime_.reset();
    } else {
      stall(unavailable());
    }
  });
  return true;
}

void Room::load() {
  busy_ = true;
  services_.store.read_log<Found>(
      id_, [id = id_](const auto& rows) { return match_in(rows, id); }, home_,
      [this, self = shared_from_this()](OrRefusal<Found> found) {
        if (found && found->damaged) {
          services_.store.write(
              {store::SetAside{id_}}, home_,
              [this, self, why = found->match.error()](store::Outcome) { take_loaded(fail(why)); });
        } else {
          take_loaded(found ? std::move(found->match) : fail(found.error()));
        }
      });
}

void Room::take_loaded(OrRefusal<LoadedMatch> loaded) {
  busy_ = false;
  if (loaded) {
    loaded_ = std::move(*loaded);
    known_ = true;
    viewers_.reloaded(match(), now());
  } else {
    stall(std::move(loaded.error()));
  }
  run();
}

void Room::commit(match::Entry entry, const Receipt& receipt, store::Transaction more,
                  Committed done) {
  // Applied first, so that the store never holds an entry that would not load, and so that what
  // follows from the result goes into the same transaction.
  match::apply(loaded_->match, entry);
  loaded_->receipts.add(receipt, entry);
  store::Transaction transaction = append(id_, *loaded_, entry, receipt);
  std::ranges::move(more, std::back_inserter(transaction));
  busy_ = true;
  services_.store.write(
      std::move(transaction), home_,
      [this, self = shared_from_this(), entry = std::move(entry),
       done = std::move(done)](store::Outcome outcome) {
        const bool committed = outcome == store::Outcome::committed;
        if (committed) {
          if (match::find_event<match::Clock>(entry) != nullptr) {
            commit_time_ = std::max(0ms, now() - entry.moment.now);
          }
          if (match::find_event<match::Played>(entry) != nullptr) {
            Millis& spent = lag_spent_[*entry.seat];
            spent = std::max(0ms, spent + allowance_of(*entry.seat) - services_.limits.lag_refill);
          }
          viewers_.publish(match(), entry, now());
        } else {
          loaded_.reset();
          // A player whose move could not be stored must not lose on time for it.
          if (entry.seat && outcome != store::Outcome::conflict && !downtime_) {
            downtime_ = {match::Downtime::outage, entry.moment.now};
          }
        }
        // Whatever the outcome, the new match may exist, and then its timers must
        // run.
        if (const auto* rematched = match::find_event<match::Rematched>(entry)) {
          services_.router.submit(rematched->match, {job::Wake{}});
        }
        done(committed);
        busy_ = false;
        // After a failure the match is read again, whether or not the room has
        // stalled.
        if (!committed) return load();
        run();
      });
}

void Room::stall(Refusal why) {
  if (why.code == Code::not_found) downtime_.reset();
  stalled_ = std::move(why);
}

void Room::come_to_rest() {
  const auto stalled = std::exchange(stalled_, std::nullopt);
  Needs needs{.memory = viewers_.size() > 0};
  if (stalled && stalled->retryable()) {
    needs = {known_, now() + *stalled->retry_after};
  } else if (loaded_) {
    viewers_.announce_if_due(match(), now());
    needs.memory |= match().status != match::Status::finished;
    needs.wake_at = match::next_due(match(), lag(), spared_until_);
    if (const auto presence = viewers_.presence_due()) {
      needs.wake_at = std::min(needs.wake_at.value_or(Instant::max()), *presence);
    }
  }
  update_gauges(needs.memory ? Counted{1, static_cast<long>(viewers_.size()),
                                       loaded_ && match().clock_ticks() ? 1 : 0, downtime_ ? 1 : 0}
                             : Counted{});
  at_rest_(id_, needs);
}

void Room::update_gauges(Counted counted) {
  const auto move = [](std::atomic<long>& gauge, long by) {
    if (by != 0) gauge += by;
  };
  Gauges& gauges = services_.gauges;
  move(gauges.matches, counted.matches - counted_.matches);
  move(gauges.subscriptions, counted.subscriptions - counted_.subscriptions);
  move(gauges.ticking, counted.ticking - counted_.ticking);
  move(gauges.unresumed, counted.unresumed - counted_.unresumed);
  counted_ = counted;
}

}  // namespace inarow::host
