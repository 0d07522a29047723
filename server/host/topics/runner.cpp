#include "server/host/topics/runner.hpp"

#include <fmt/core.h>

namespace inarow::host {
namespace {

using namespace std::chrono_literals;

constexpr Millis deadline_retry = 10s;

}  // namespace

struct Runner::Loaded {
  enum class Found { here, nowhere, elsewhere, damaged };

  Found found = Found::here;
  std::function<void()> install;
  IdempotencyKeys keys;
  store::Epoch epoch{};
  Seq head{};
  std::optional<store::Deadline> deadline;
  std::optional<Refusal> refusal;
};

Runner::Runner(std::string id, const TopicServices& services, Executor& home, Handover inherited,
               OnIdle on_idle)
    : id_(std::move(id)),
      services_(services),
      home_(home),
      on_idle_(std::move(on_idle)),
      jobs_(std::move(inherited.jobs)),
      inherited_subscribers_(std::move(inherited.subscribers)),
      topic_(services.make_topic(*this)) {
  if (!jobs_.empty()) mark_used();
  services_.gauges.topic_jobs += std::ssize(jobs_);
}

void Runner::submit(Job&& job) {
  // The server's own jobs are few, and refusing one would strand a subscription or a timer.
  const bool refusable = job.peer && !job.is<job::Leave>() && !job.is<job::Resync>();
  if (refusable && jobs_.size() >= services_.limits.topic_queue) {
    return job.done(
        fail(Refusal{Code::unavailable,
                     fmt::format("This {} is too busy. Try again.", topic_->noun()), "", 1s}));
  }
  const auto* wake = std::get_if<job::Wake>(&job.what);
  if (wake != nullptr) expected_to_exist_ = woken_ = true;
  if (wake != nullptr && wake->adopted) adopted_at_ = now();
  // A timer's wake is no use of the topic, or it would never leave memory.
  if (const bool is_new = wake != nullptr && wake->creator; job.peer || is_new) {
    mark_used();
    if (!loaded_) requester_ = is_new ? *wake->creator : job.peer->requester();
  }
  ++services_.gauges.topic_jobs;
  jobs_.push_back(std::move(job));
  run();
}

void Runner::forget_players(const std::vector<std::string>& players) {
  if (!busy_ && !shows_any_of(players)) return;
  deleted_players_.insert(deleted_players_.end(), players.begin(), players.end());
  run();
}

bool Runner::shows_any_of(const std::vector<std::string>& players) const {
  return loaded_ &&
         std::ranges::any_of(players, [this](const auto& player) { return topic_->shows(player); });
}

void Runner::release() {
  if (!std::exchange(released_, true)) run();
}

void Runner::run() {
  idle_work_.add();
  while (!busy_) {
    catching_up_ = false;
    if (released_) return hand_over();
    if (shows_any_of(std::exchange(deleted_players_, {}))) discard();
    if (!loaded_ && !load_failed_) {
      load();
      break;
    }
    if (!stalled_) {
      catching_up_ = true;
      guarded([this] { topic_->catch_up(jobs_.empty() ? nullptr : &jobs_.front()); });
      if (busy_ || !loaded_) continue;
      catching_up_ = false;
    }
    if (loaded_) {
      for (const auto& peer : std::exchange(inherited_subscribers_, {})) subscribe(peer);
    }
    if (jobs_.empty()) {
      become_idle();
      break;
    }
    std::list<Job> taken;
    taken.splice(taken.end(), jobs_, jobs_.begin());
    --services_.gauges.topic_jobs;
    const Cause::Scope scope(taken.front().cause);
    idle_work_.add();
    guarded([&] { serve(taken.front()); });
  }
  keep_relaying();
}

// Loading

void Runner::load() {
  woken_ = false;
  services_.store.read_log<Loaded>(
      id_, [this, self = services_.placement.self()](const auto& log) { return replay(log, self); },
      home_,
      [this, self = shared_from_this()](OrRefusal<Loaded> loaded) {
        if (!loaded || loaded->found != Loaded::Found::damaged) return install(std::move(loaded));
        services_.store.write({store::SetAside{id_}}, home_,
                              [this, self, loaded](store::Outcome) { install(loaded); });
      },
      requester_);
  busy_ = true;
}

Runner::Loaded Runner::replay(const StoreQueue::Log& log, store::Node self) const try {
  if (!log) {
    return {
        .found = Loaded::Found::nowhere,
        .refusal = Refusal{Code::not_found, fmt::format("There is no such {}.", topic_->noun())}};
  }
  if (log->owner != self) return {.found = Loaded::Found::elsewhere, .refusal = unavailable()};
  Loaded loaded{.epoch = log->epoch, .head = log->head, .deadline = log->deadline};
  loaded.install = topic_->replay(*log, loaded.keys);
  return loaded;
} catch (const BadInput& error) {
  const std::string noun(topic_->noun());
  log::error("a " + noun + " is set aside, as its log won't load",
             {{noun, id_}, {"cause", error.what()}});
  return {.found = Loaded::Found::damaged,
          .refusal = Refusal{Code::not_found,
                             "This " + noun + "'s log is damaged, and it has been set aside."}};
}

void Runner::install(OrRefusal<Loaded> loaded) {
  busy_ = false;
  if (loaded && loaded->found == Loaded::Found::elsewhere) {
    // Unless it may have been adopted since it was read.
    released_ |= !woken_;
  } else if (!loaded || loaded->refusal) {
    load_failed_ = true;
    stalled_ = loaded ? *loaded->refusal : loaded.error();
    if (!stalled_->retryable()) inherited_subscribers_.clear();
    if (loaded && loaded->found == Loaded::Found::nowhere) topic_->vanished();
  } else {
    loaded_ = expected_to_exist_ = true;
    epoch_ = loaded->epoch;
    head_ = loaded->head;
    keys_ = std::move(loaded->keys);
    deadline_ = loaded->deadline;
    loaded->install();
  }
  run();
}

void Runner::discard() {
  loaded_ = false;
  if (catching_up_) stalled_ = unavailable();
}

// Writing

void Runner::append(store::EntryRow entry, store::Transaction effects, const Requester& payer,
                    Topic::Written then) {
  deadline_.reset();
  effects.emplace(effects.begin(), store::Append{id_, epoch_, next(head_), std::move(entry)});
  write(std::move(effects), payer, std::move(then));
  appending_ = true;
}

void Runner::write(store::Transaction writes, const Requester& payer, Topic::Written then) {
  services_.budget.charge(payer, stored_size(writes));
  then_ = std::move(then);
  services_.store.write(std::move(writes), home_,
                        [this, self = shared_from_this()](store::Outcome outcome) {
                          const bool committed = outcome == store::Outcome::committed;
                          busy_ = false;
                          if (std::exchange(appending_, false) && committed) head_ = next(head_);
                          guarded([&] { std::exchange(then_, nullptr)(outcome); });
                          if (!committed && !busy_) discard();
                          run();
                        });
  busy_ = true;
}

// Jobs

void Runner::serve(Job& job) {
  if (!loaded_ && !job.is<job::Leave>()) return job.done(fail(*stalled_));
  std::visit([&](auto& what) { serve(what, job); }, job.what);
}

void Runner::serve(const job::Watch& watch, Job& job) {
  if (!watch.admitted && !subscribers_.has(*job.peer)) {
    if (auto refusal = topic_->admit(*job.peer, watch.passcode)) return job.done(fail(*refusal));
  }
  subscribe(job.peer);
  job.done({});
}

void Runner::serve(job::Leave, Job& job) {
  std::erase(inherited_subscribers_, job.peer);
  if (subscribers_.remove(*job.peer)) topic_->unsubscribed(*job.peer);
  job.done({});
}

void Runner::serve(job::Resync, Job& job) {
  if (!subscribers_.has(*job.peer)) return job.done(refuse(Code::not_found, "Not subscribed."));
  serve(job::Watch{}, job);
}

void Runner::serve(const job::Wake& /*wake*/, Job& job) {
  job.done(stalled_ ? fail(*stalled_) : wire::Answer());
}

// A note that has been taken before is a conflict, so it takes effect once.
void Runner::serve(const store::Note& note, Job& job) {
  if (stalled_) return job.done(fail(*stalled_));
  const store::Transaction delete_note{store::TakeNote{note.recipient, note.sender}};
  if (topic_->take(note, delete_note, job.done)) return;
  // Not write(): a sweep often repeats a note that was waiting here, and the conflict would cost a
  // load.
  services_.store.write(delete_note, home_, [done = job.done](store::Outcome outcome) {
    done(outcome == store::Outcome::committed ? wire::Answer() : fail(unavailable()));
  });
}

void Runner::serve(job::Command& command, Job& job) { topic_->serve(command.body, job); }

void Runner::subscribe(const std::shared_ptr<Peer>& peer) {
  const bool is_new = !subscribers_.has(*peer);
  topic_->show(subscribers_.add(peer), is_new);
}

void Runner::keep_relaying() {
  if (!subscribers_.is_relaying() || std::exchange(relaying_, true)) return;
  home_.post([this, self = shared_from_this()] {
    const Cause::Scope none({});
    relaying_ = false;
    subscribers_.relay_some();
    keep_relaying();
  });
}

// Timers, eviction and handover

void Runner::become_idle() {
  const Cause::Scope scope(idle_work_.take());
  const auto stalled = std::exchange(stalled_, std::nullopt);
  load_failed_ = false;
  const bool followed = subscribers_.size() > 0;
  if (!stalled) {
    if (const auto needs = needs_when_loaded()) report(*needs, needs->memory);
  } else if (stalled->retryable() && expected_to_exist_) {
    report({true, now() + *stalled->retry_after}, true);
  } else {
    report({followed}, false);
  }
}

std::optional<Runner::Needs> Runner::needs_when_loaded() {
  const Topic::Schedule schedule = topic_->idle();
  if (subscribers_.size() > 0 || schedule.working) return Needs{true, schedule.due};
  const Instant due = schedule.due.value_or(Instant::max());
  const Instant evict_at = std::max(stays_until_, used_at_ + schedule.linger);
  if (now() < evict_at) return Needs{true, std::min(due, evict_at)};
  const store::Deadline deadline{due, schedule.left_at};
  if (schedule.finished) return Needs{};
  // Stored deadlines are looked at only once a second, and one that is near is not worth a write.
  if (due <= now() + schedule.linger) return Needs{true, due};
  if (deadline_ == deadline) return Needs{};
  store_deadline(deadline);
  return std::nullopt;
}

void Runner::store_deadline(store::Deadline deadline) {
  services_.store.write({store::SetDeadline{id_, epoch_, head_, deadline}}, home_,
                        [this, self = shared_from_this(), deadline](store::Outcome outcome) {
                          busy_ = false;
                          if (outcome == store::Outcome::committed) {
                            deadline_ = deadline;
                          } else {
                            stays_until_ = now() + deadline_retry;
                          }
                          if (outcome == store::Outcome::conflict) discard();
                          run();
                        });
  busy_ = true;
}

void Runner::report(Needs needs, bool active) {
  topic_->report(active);
  counted_.set(services_.gauges.topics, needs.memory ? 1 : 0);
  counted_subscribers_.set(services_.gauges.subscriptions,
                           needs.memory ? static_cast<long>(subscribers_.size()) : 0);
  on_idle_(id_, std::move(needs));
}

void Runner::hand_over() {
  busy_ = true;  // For good.
  services_.gauges.topic_jobs -= std::ssize(jobs_);
  Handover handover{std::move(inherited_subscribers_), std::move(jobs_)};
  subscribers_.for_each([&](const auto& member) { handover.subscribers.push_back(member.peer); });
  report({.handover = std::move(handover)}, false);
}

}  // namespace inarow::host
