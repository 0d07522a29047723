#include "server/host/cluster/proxy.hpp"

#include "server/host/cluster/cluster.hpp"
#include "server/host/matches/match_log.hpp"

namespace inarow::host {
namespace {

// How long a job waits for its topic to have an owner.
constexpr Millis owner_timeout{2000};
constexpr Millis handover_pause{40};
constexpr Millis failure_pause{500};
// Thousands of proxies may wait for one node, and the roster tells them all when it has gone.
constexpr Millis lost_owner_pause{5000};

Refusal out_of_reach() {
  return {.code = Code::unavailable,
          .message = "This match's server can't be reached just now. Try again.",
          .retry_after = std::chrono::seconds{1}};
}

// Of the whole node: a reply that is late must not fit a later proxy's call.
std::uint64_t next_call() {
  static std::atomic<std::uint64_t> last{0};
  return ++last;
}

}  // namespace

void Proxy::submit(Job&& job) {
  take(std::move(job));
  run();
}

void Proxy::take(Job&& job) {
  // Never passed on again: its own node will find the owner.
  if (job.relayed) return job.done(fail(internode::not_here()));
  if (const auto* wake = std::get_if<job::Wake>(&job.what); wake != nullptr && awaits_replies()) {
    wake_ = *wake;
    moved_ = true;
  }
  if (job.is<job::Leave>()) forget(job.peer->serial);
  if (job.is<job::Leave>() || job.is_local()) return job.done({});
  if (std::exchange(back_off_, {}) > handover_pause) retry_at_ = now();
  waiting_.push_back({std::move(job), now() + owner_timeout});
}

void Proxy::inherit(Handover handover) {
  for (const std::shared_ptr<Peer>& peer : handover.subscribers) {
    if (!peer->redirect(id_)) subscribers_[peer->serial] = {peer, true, true};
  }
  has_stale_ = true;
  for (Job& job : handover.jobs) take(std::move(job));
  run();
}

Handover Proxy::close() {
  drop_link();
  closed_ = true;
  Handover handover;
  for (const auto& [serial, subscriber] : subscribers_)
    handover.subscribers.push_back(subscriber.peer);
  for (Call& call : waiting_) handover.jobs.push_back(std::move(call.job));
  return handover;
}

void Proxy::receive(const SharedLink& link, internode::Message message) {
  if (link != link_) return;
  if (const auto* push = std::get_if<internode::Push>(&message)) {
    for (const std::uint64_t serial : push->to) {
      const auto found = subscribers_.find(serial);
      if (found == subscribers_.end()) continue;
      // What comes before the snapshot was for a subscription that has ended.
      found->second.has_snapshot |= push->frame->kind == Frame::Kind::snapshot;
      if (found->second.has_snapshot) found->second.peer->send(push->frame);
    }
    return;
  }
  auto* reply = std::get_if<internode::Reply>(&message);
  if (reply == nullptr) {
    moved_ = true;
  } else if (auto call = sent_.extract(reply->call)) {
    finish(std::move(call.mapped()), std::move(reply->answer));
  }
  run();
}

void Proxy::run() {
  if (closed_) return;
  if (link_ && (link_->broken || (moved_ && sent_.empty()))) drop_link();
  if (!link_ && wake_) run_here(*std::exchange(wake_, std::nullopt));
  if (closed_) return;
  if (link_ && !moved_) send_waiting();
  std::erase_if(waiting_, [this](const Call& call) {
    if (now() < call.gives_up_at) return false;
    call.job.done(fail(out_of_reach()));
    return true;
  });
  has_stale_ &= !subscribers_.empty();
  if (!link_ && !locating_ && (has_stale_ || !waiting_.empty())) locate();

  if (has_stale_ || !waiting_.empty()) return on_idle_(Needs::retrying);
  closed_ = subscribers_.empty() && sent_.empty() && !locating_;
  on_idle_(closed_ ? Needs::nothing : Needs::memory);
}

void Proxy::locate() {
  if (now() < lost_until_ && cluster_.is_out_of_reach(lost_owner_)) {
    return refuse_waiting(out_of_reach());
  }
  if (now() < retry_at_) return;
  locating_ = true;
  services_.store.read<std::optional<store::Owner>>(
      [&membership = cluster_.membership(), id = id_](store::Reader&) {
        return membership.find_owner(id);
      },
      home_,
      [this, self = shared_from_this()](const OrRefusal<std::optional<store::Owner>>& owner) {
        locating_ = false;
        if (!closed_) located(owner);
        run();
      });
}

void Proxy::located(const OrRefusal<std::optional<store::Owner>>& owner) {
  retry_at_ = now() + (owner ? handover_pause : failure_pause);
  if (!owner) return refuse_waiting(owner.error());
  if (!*owner) {
    subscribers_.clear();
    return refuse_waiting(no_such_match());
  }
  const store::Node node = (*owner)->node;
  if (node == store::Node{} || node == cluster_.self()) {
    if (!cluster_.is_serving()) return await_owner();
    return node == cluster_.self() ? run_here({}) : claim(**owner);
  }
  back_off_ = {};
  link_ = cluster_.transport().link_to(node);
  lost_owner_ = node;
  lost_until_ = link_ ? Instant{} : now() + lost_owner_pause;
  if (link_) retry_at_ = now();
}

// Nobody adopts a finished topic, so it may have no owner for as long as it is followed.
void Proxy::await_owner() {
  if (!waiting_.empty()) return cluster_.find_owner_for(id_);
  back_off_ = std::clamp(2 * back_off_, handover_pause, lost_owner_pause);
  retry_at_ = now() + back_off_;
}

void Proxy::claim(const store::Owner& last) {
  locating_ = true;
  services_.store.write(
      {store::ClaimMatch{id_, last.epoch}}, home_,
      [this, self = shared_from_this(), finished = last.finished](store::Outcome outcome) {
        using enum store::Outcome;
        locating_ = false;
        if (outcome == committed && !finished) ++services_.gauges.adopted;
        // Its runner may have loaded the topic before this, and found it nobody's.
        if (closed_) return services_.router.submit(id_, {job::Wake{.adopted = true}});
        retry_at_ = now() + (outcome == failed ? failure_pause : Millis{0});
        if (outcome == failed) refuse_waiting(unavailable());
        // If it may be ours, its timers must run. A runner finds out.
        if (outcome == committed || outcome == unknown) run_here({.adopted = true});
        run();
      });
}

// Subscribers first, so that no reply overtakes the snapshot that it builds on.
void Proxy::send_waiting() {
  if (has_stale_ && (now() >= retry_at_ || !waiting_.empty())) {
    has_stale_ = false;
    for (auto& [serial, subscriber] : subscribers_) {
      if (std::exchange(subscriber.stale, false))
        send({{job::Watch{.admitted = true}, subscriber.peer}, {}, true});
    }
  }
  for (Call& call : std::exchange(waiting_, {})) send(std::move(call));
}

void Proxy::send(Call call) {
  internode::Request request{id_, next_call(), internode::call_of(call.job.what)};
  if (const std::shared_ptr<Peer>& peer = call.job.peer) {
    request.from = {peer->serial, peer->player, peer->round_trip.load(), {}, peer->address};
    if (call.job.subscribes()) {
      request.from->muted = services_.directory.muted_by(peer->player);
      subscribers_.try_emplace(peer->serial, Subscriber{peer});
    }
  }
  sent_.emplace(request.call, std::move(call));
  cluster_.transport().send(link_, std::move(request));
}

void Proxy::finish(Call call, wire::Answer answer) {
  const auto found =
      call.job.subscribes() ? subscribers_.find(call.job.peer->serial) : subscribers_.end();
  if (found != subscribers_.end()) {
    Subscriber& subscriber = found->second;
    if (answer) {
      subscriber.confirmed = true;
    } else if (!subscriber.confirmed || (call.own && !answer.error().retryable())) {
      forget(found->first);
    } else if (call.own) {
      subscriber.stale = has_stale_ = true;
      retry_at_ = now() + failure_pause;
    }
  }
  if (!internode::is_not_here(answer)) return call.job.done(std::move(answer));
  moved_ = true;
  retry_at_ = now() + handover_pause;
  if (!call.own) waiting_.push_back(std::move(call));
}

void Proxy::forget(std::uint64_t serial) {
  if (subscribers_.erase(serial) == 0 || !link_) return;
  cluster_.transport().send(link_, internode::Unsubscribe{id_, serial, cluster_.is_draining()});
}

void Proxy::drop_link() {
  if (!link_) return;
  for (auto& [number, call] : std::exchange(sent_, {})) {
    if (!call.own) finish(std::move(call), fail(out_of_reach()));
  }
  for (auto& [serial, subscriber] : subscribers_) {
    cluster_.transport().send(link_, internode::Unsubscribe{id_, serial});
    subscriber.stale = has_stale_ = true;
    subscriber.has_snapshot = false;
  }
  link_.reset();
  moved_ = false;
}

void Proxy::refuse_waiting(const Refusal& why) {
  for (const Call& call : std::exchange(waiting_, {})) call.job.done(fail(why));
}

}  // namespace inarow::host
