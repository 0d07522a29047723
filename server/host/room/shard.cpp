#include "server/host/room/shard.hpp"

#include "server/host/cluster/cluster.hpp"
#include "server/host/downtimes.hpp"
#include "server/log/log.hpp"

namespace inarow::host {

void Shard::submit(const std::string& match, Job&& job) {
  Estate estate;
  if (const auto proxy = proxy_for(match, job, estate)) return proxy->submit(std::move(job));
  notice_downtime();
  const auto found = rooms_.find(match);
  const bool in_memory = found != rooms_.end();
  if (std::holds_alternative<job::Leave>(job.what) && !in_memory) return job.done({});
  Slot& slot = in_memory ? found->second : rooms_[match];
  if (!in_memory) {
    slot.room = std::make_shared<Room>(
        match, services_, home_,
        [this](const std::string& id, Room::Needs needs) { settle(id, std::move(needs)); });
    slot.room->inherit(std::move(estate));
  }
  // A copy, as the room may give up its slot before it returns.
  const auto room = slot.room;
  room->submit(std::move(job));
}

std::vector<std::string> Shard::take_due() {
  give_up_unless_serving();
  notice_downtime();
  const Instant now = services_.time.now();
  std::vector<std::string> due;
  while (!timers_.empty() && timers_.begin()->first <= now) {
    due.push_back(std::move(timers_.extract(timers_.begin()).value().second));
    rooms_.at(due.back()).wake_at.reset();
  }
  return due;
}

void Shard::forget_players(const std::vector<std::string>& players) {
  for (const auto& room : rooms_in_memory()) room->forget_players(players);
}

void Shard::excuse_outage(Instant since, Instant now) {
  services_.downtimes.add_outage(since, now);
  for (const auto& room : rooms_in_memory()) room->excuse_outage(since);
}

void Shard::notice_downtime() {
  const Instant now = services_.time.now();
  notice_store_outage(now);
  notice_pause(now);
}

// Without the store nobody can move, or even come back to try. The rooms are left in peace until
// it is over, as each would only fail to write, and load its match again.
void Shard::notice_store_outage(Instant now) {
  const auto since = services_.store.failing_since();
  if (store_outage_ && store_outage_ != since) {
    excuse_outage(*std::exchange(store_outage_, std::nullopt), now);
  }
  if (store_outage_ || !since || now - *since <= services_.limits.longest_pause) return;
  store_outage_ = since;
  for (const auto& room : rooms_in_memory()) room->note_outage(*since);
}

void Shard::notice_pause(Instant now) {
  const Instant before = std::exchange(ran_at_, now);
  if (now - before <= services_.limits.longest_pause) return;
  log::warning("a thread stood still; no clock is charged for it",
               {{"ms", (now - before).count()}});
  excuse_outage(before, now);
}

// Copies, as a room may give up its slot.
std::vector<std::shared_ptr<Room>> Shard::rooms_in_memory() const {
  std::vector<std::shared_ptr<Room>> rooms;
  rooms.reserve(rooms_.size());
  for (const auto& [match, slot] : rooms_) rooms.push_back(slot.room);
  return rooms;
}

void Shard::settle(const std::string& match, Room::Needs needs) {
  Slot& slot = rooms_.at(match);
  // Most moves put a deadline off. Waking too early harms no room, and is rarer.
  const bool early_enough = needs.memory && slot.wake_at && needs.wake_at >= slot.wake_at;
  if (slot.wake_at != needs.wake_at && !early_enough) {
    if (slot.wake_at) timers_.erase({*slot.wake_at, match});
    if (needs.wake_at) timers_.emplace(*needs.wake_at, match);
    slot.wake_at = needs.wake_at;
  }
  if (needs.memory) return;
  rooms_.erase(match);
  if (needs.estate) add_proxy(match)->inherit(std::move(*needs.estate));
  if (vacated_ && rooms_.empty()) std::exchange(vacated_, nullptr)();
}

std::shared_ptr<Proxy> Shard::proxy_for(const std::string& match, const Job& job, Estate& estate) {
  if (services_.cluster == nullptr) return nullptr;
  const bool serving = give_up_unless_serving();
  if (rooms_.contains(match)) return nullptr;
  // These come where the match is thought to be. A room's load tells whether it is.
  const bool wakes = serving && std::holds_alternative<job::Wake>(job.what);
  const auto found = proxies_.find(match);
  if (found == proxies_.end())
    return wakes || (serving && job.relayed) ? nullptr : add_proxy(match);
  if (!wakes || found->second->awaits_replies()) return found->second;
  estate = found->second->dissolve();
  settle(match, Proxy::Needs::nothing);
  return nullptr;
}

std::shared_ptr<Proxy> Shard::add_proxy(const std::string& match) {
  ++services_.gauges.proxies;
  return proxies_[match] = std::make_shared<Proxy>(
             match, services_, home_,
             Proxy::Hooks{[this, match](Proxy::Needs needs) { settle(match, needs); },
                          [this, match](job::Wake wake) {
                            submit(match, {.what = wake, .received = services_.time.now()});
                          }});
}

void Shard::settle(const std::string& match, Proxy::Needs needs) {
  if (needs == Proxy::Needs::prodding) {
    restless_.insert(match);
  } else {
    restless_.erase(match);
  }
  if (needs != Proxy::Needs::nothing) return;
  proxies_.erase(match);
  --services_.gauges.proxies;
}

void Shard::deliver(const std::string& match, const SharedTie& tie, mail::Message message) {
  const auto found = proxies_.find(match);
  if (found != proxies_.end()) std::shared_ptr(found->second)->receive(tie, std::move(message));
}

void Shard::prod() {
  give_up_unless_serving();
  for (const std::string& match : std::exchange(restless_, {})) {
    std::shared_ptr(proxies_.at(match))->run();
  }
}

void Shard::prod_all() {
  for (const auto& [match, proxy] : proxies_) restless_.insert(match);
  prod();
}

void Shard::vacate(std::function<void()> done) {
  give_up_unless_serving();
  if (rooms_.empty()) return done();
  vacated_ = std::move(done);
}

bool Shard::give_up_unless_serving() {
  const bool serving = services_.cluster == nullptr || services_.cluster->is_serving();
  if (!std::exchange(serving_, serving) || serving) return serving;
  timers_.clear();

  for (auto& [match, slot] : rooms_) slot.wake_at.reset();
  for (const auto& room : rooms_in_memory()) room->give_up();
  return false;
}

}  // namespace inarow::host
