#include "server/host/match_router.hpp"

#include "server/host/latch.hpp"
#include "server/host/lobby/lobby.hpp"
#include "server/host/room/shard.hpp"

namespace inarow::host {
namespace {

constexpr std::size_t wakes_at_once = 64;

}  // namespace

struct MatchRouter::Round {
  std::vector<std::string> matches;
  job::Wake wake;
  std::function<void()> lane_done;
  std::atomic<std::size_t> next{0};
};

MatchRouter::MatchRouter(const Services& services, std::span<Executor* const> threads)
    : services_(services) {
  for (Executor* thread : threads) shards_.push_back(std::make_unique<Shard>(services, *thread));
}

MatchRouter::~MatchRouter() = default;

void MatchRouter::submit(const std::string& match, Job job) {
  if (match == wire::lobby_topic) return services_.lobby.submit(std::move(job));
  Shard& shard = shard_of(match);
  job.received = services_.time.now();
  job.metered_from = Meter::Clock::now();
  shard.home().post(
      [&shard, match, job = std::move(job)]() mutable { shard.submit(match, std::move(job)); });
}

void MatchRouter::run_timers(std::function<void()> done) {
  const auto shard_done = latch(shards_.size(), std::move(done));
  on_each_shard([this, shard_done](Shard& shard) { wake_all(shard.take_due(), {}, shard_done); });
}

void MatchRouter::deliver(std::string match, SharedTie tie, mail::Message message) {
  Shard& shard = shard_of(match);
  shard.home().post(
      [&shard, match = std::move(match), tie = std::move(tie),
       message = std::move(message)]() mutable { shard.deliver(match, tie, std::move(message)); });
}

void MatchRouter::forget_players(const std::vector<std::string>& players) {
  on_each_shard([players](Shard& shard) { shard.forget_players(players); });
}

void MatchRouter::prod() { on_each_shard(&Shard::prod); }

void MatchRouter::prod_all() { on_each_shard(&Shard::prod_all); }

void MatchRouter::vacate(std::function<void()> done) {
  const auto shard_done = latch(shards_.size(), std::move(done));
  on_each_shard([shard_done](Shard& shard) { shard.vacate(shard_done); });
}

Shard& MatchRouter::shard_of(const std::string& match) const {
  return *shards_[std::hash<std::string>{}(match) % shards_.size()];
}

void MatchRouter::on_each_shard(const std::function<void(Shard&)>& task) {
  for (const auto& shard : shards_)
    shard->home().post([task, shard = shard.get()] { task(*shard); });
}

void MatchRouter::wake_all(std::vector<std::string> matches, job::Wake wake,
                           std::function<void()> done) {
  if (matches.empty()) return done();
  const std::size_t lanes = std::min(matches.size(), wakes_at_once);
  const auto round = std::make_shared<Round>();
  round->matches = std::move(matches);
  round->wake = wake;
  round->lane_done = latch(lanes, std::move(done));
  for (std::size_t i = 0; i < lanes; ++i) wake_next(round);
}

void MatchRouter::wake_next(const std::shared_ptr<Round>& round) {
  const std::size_t i = round->next++;
  if (i >= round->matches.size()) return round->lane_done();
  submit(round->matches[i],
         {round->wake, nullptr, [this, round](const wire::Answer&) { wake_next(round); }});
}

}  // namespace inarow::host
