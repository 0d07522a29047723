#include "server/host/cluster/lease.hpp"

#include "server/log/log.hpp"

namespace inarow::host {
namespace {

constexpr int renewals_per_term = 10;
constexpr Millis longest_interval{500};
// Few enough that the nodes which are left share the work.
constexpr int adopted_at_once = 128;
// Longer than nodes differ in noticing that the bus is back.
constexpr Millis isolation_time{3000};

}  // namespace

Lease::Lease(const ClusterServices& services, store::Membership& membership, Transport& transport,
             Executor& home, Millis term, OnMembers on_members)
    : services_(services),
      membership_(membership),
      transport_(transport),
      home_(home),
      term_(term),
      on_members_(std::move(on_members)) {}

Instant Lease::take() {
  // From before the request, so that the lease ends here no later than in the store.
  const Instant asked_at = services_.real_time.now();
  alive_at_ = services_.time.now();
  const Instant oldest = membership_.register_node(alive_at_, term_);
  held_ = true;
  ++services_.gauges.leases;
  good_until_ = asked_at + term_;
  if (isolated_ || draining_) {
    stage_ = Stage::released;
  } else {
    stage_ = Stage::serving;
    serving_ = unsure_ = true;
    log::info("joined the cluster", {{"node", name_of(membership_.self())}});
  }
  return oldest;
}

void Lease::tick() {
  services_.gauges.serving = is_serving() ? 1 : 0;
  if (services_.real_time.now() >= due_at_.load()) renew_now();
}

void Lease::renew_now() {
  if (!posted_.exchange(true)) home_.post([this] { keep(); });
}

bool Lease::is_serving() {
  if (serving_ && services_.real_time.now() >= good_until_.load()) serving_ = false;
  return serving_;
}

void Lease::drain() {
  draining_ = true;
  renew_now();
}

void Lease::hand_over(std::function<void()> done) {
  draining_ = true;
  home_.post([this, done = std::move(done)] {
    handed_over_ = done;
    keep();
  });
}

void Lease::unregister_node(std::function<void()> done) {
  home_.post([this, done = std::move(done)] {
    stage_ = Stage::unregistered;
    serving_ = false;
    try {
      membership_.unregister_node();
      transport_.broadcast(internode::ReadRoster{});
    } catch (const store::Error& error) {
      log::warning("the lease is left to run out", {{"cause", error.what()}});
    }
    done();
  });
}

void Lease::keep() {
  posted_ = false;
  due_at_ = services_.real_time.now() + std::min(term_ / renewals_per_term, longest_interval);
  if (stage_ == Stage::unregistered) return;
  try {
    if (stage_ == Stage::serving) release_all();
    if (stage_ == Stage::released) {
      membership_.hand_over(alive_at_);
      stage_ = Stage::relaying;
      transport_.broadcast(internode::ReadRoster{});
    }
    // A node that only relays needs a lease too: it still writes guests and seeks.
    if (stage_ == Stage::relaying && (!held_ || !(isolated_ || draining_))) take();
    if (held_) renew();
  } catch (const store::Error& error) {
    log::error("the lease can't be kept", {{"cause", error.what()}});
  }
  if (handed_over_ && stage_ != Stage::releasing) std::exchange(handed_over_, nullptr)();
}

// If it must.
void Lease::release_all() {
  if (!is_serving()) {
    log::warning("the lease has run out; this node's matches go to whoever adopts them");
  } else if (isolated_ || handed_over_ || (draining_ && has_successor_)) {
    log::info("handing this node's matches over",
              {{"cause", isolated_ ? "it alone is cut off from NATS" : "it is stopping"}});
    alive_at_ = services_.time.now() - (isolated_ ? transport_.since_echo() : Millis{0});
  } else {
    return;
  }
  serving_ = false;
  stage_ = Stage::releasing;
  services_.router.release_all([this] {
    home_.post([this] {
      if (stage_ == Stage::releasing) stage_ = Stage::released;
      keep();
    });
  });
}

void Lease::renew() {
  const Instant asked_at = services_.real_time.now();
  const Instant alive_at = is_serving() ? services_.time.now() : alive_at_;
  const bool bus_is_up = transport_.bus_is_up();
  const auto roster = membership_.renew(alive_at, term_, bus_is_up);
  if (!roster) {
    serving_ = held_ = false;
    return renew_now();
  }
  alive_at_ = alive_at;
  // A lease that has lapsed here stays lapsed, though the store has renewed it.
  if (is_serving()) good_until_ = asked_at + term_;
  judge(*roster, bus_is_up);
  on_members_(roster->members);
  if ((roster->orphans || unsure_) && is_serving() && !waking_ && !draining_) adopt();
}

// Where no node hears the bus, each had better keep its topics: the players who are on it can play
// on.
void Lease::judge(const store::Roster& roster, bool bus_is_up) {
  has_successor_ = std::ranges::any_of(roster.members, [this](const store::Member& member) {
    return member.node != membership_.self() && member.serving && member.bus_is_up;
  });
  const Instant now = services_.real_time.now();
  if (bus_is_up || !has_successor_) {
    alone_without_bus_since_.reset();
  } else if (!alone_without_bus_since_) {
    alone_without_bus_since_ = now;
  }
  isolated_ = alone_without_bus_since_ && now - *alone_without_bus_since_ >= isolation_time;
}

void Lease::adopt() {
  // Set meanwhile, as an adoption that throws may have been committed.
  const bool unsure = std::exchange(unsure_, true);
  std::vector<std::string> topics =
      unsure ? membership_.owned() : membership_.adopt(adopted_at_once);
  unsure_ = false;
  if (topics.empty() && !unsure) return;
  if (!unsure) {
    services_.gauges.adopted += std::ssize(topics);
    log::info("adopted matches", {{"count", topics.size()}});
  }
  waking_ = true;
  services_.router.wake_all(std::move(topics), {.adopted = true}, [this] {
    home_.post([this] { waking_ = false; });
    renew_now();
  });
}

}  // namespace inarow::host
