#include "server/host/topics/router.hpp"

#include "server/host/runtime/latch.hpp"
#include "server/host/topics/shard.hpp"

namespace inarow::host {
namespace {

constexpr std::size_t wakes_at_once = 64;

}  // namespace

struct Router::Round {
  std::vector<std::string> topics;
  job::Wake wake;
  std::function<void()> chain_done;
  std::atomic<std::size_t> next{0};
};

Router::Router(const TopicServices& services, std::span<Executor* const> threads,
               std::map<std::string, Projection, std::less<>> projections)
    : services_(services), projections_(std::move(projections)) {
  for (Executor* thread : threads) shards_.push_back(std::make_unique<Shard>(services, *thread));
}

Router::~Router() = default;

void Router::submit(const std::string& topic, Job job) {
  if (const auto found = projections_.find(topic); found != projections_.end()) {
    return found->second(std::move(job));
  }
  Shard& shard = *shards_[thread_of(topic)];
  job.received = services_.time.now();
  job.metered_from = Meter::Clock::now();
  shard.home().post(
      [&shard, topic, job = std::move(job)]() mutable { shard.submit(topic, std::move(job)); });
}

void Router::dispatch(const std::string& topic, Job&& job) {
  if (!shards_[thread_of(topic)]->home().is_current() || projections_.contains(topic))
    return submit(topic, std::move(job));
  job.metered_from = Meter::Clock::now();
  submit_here(topic, std::move(job));
}

void Router::submit_here(const std::string& topic, Job job) {
  job.received = services_.time.now();
  shards_[thread_of(topic)]->submit(topic, std::move(job));
}

std::size_t Router::thread_of(const std::string& topic) const {
  return std::hash<std::string>{}(topic) % shards_.size();
}

void Router::run_timers(std::function<void()> done) {
  const auto shard_done = latch(shards_.size(), std::move(done));
  on_each_shard([this, shard_done](Shard& shard) { wake_all(shard.take_due(), {}, shard_done); });
}

void Router::forget_players(const std::vector<std::string>& players) {
  on_each_shard([players](Shard& shard) { shard.forget_players(players); });
}

void Router::release_all(std::function<void()> done) {
  const auto shard_done = latch(shards_.size(), std::move(done));
  on_each_shard([shard_done](Shard& shard) { shard.release_all(shard_done); });
}

void Router::on_each_shard(const std::function<void(Shard&)>& task) {
  for (const auto& shard : shards_)
    shard->home().post([task, shard = shard.get()] { task(*shard); });
}

void Router::wake_all(std::vector<std::string> topics, job::Wake wake, std::function<void()> done) {
  if (topics.empty()) return done();
  const std::size_t chains = std::min(topics.size(), wakes_at_once);
  const auto round = std::make_shared<Round>();
  round->topics = std::move(topics);
  round->wake = std::move(wake);
  round->chain_done = latch(chains, std::move(done));
  for (std::size_t i = 0; i < chains; ++i) wake_next(round);
}

void Router::wake_next(const std::shared_ptr<Round>& round) {
  const std::size_t i = round->next++;
  if (i >= round->topics.size()) return round->chain_done();
  submit(round->topics[i],
         {round->wake, nullptr, [this, round](const wire::Answer&) { wake_next(round); }});
}

}  // namespace inarow::host
