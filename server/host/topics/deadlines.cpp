#include "server/host/topics/deadlines.hpp"

#include "server/host/topics/runner.hpp"

namespace inarow::host {
namespace {

constexpr int due_per_sweep = 20'000;

}  // namespace

void Deadlines::load(std::vector<std::string> topics) {
  home_.post([this, topics = std::move(topics)] { wake(topics, {}); });
}

void Deadlines::sweep(std::function<void()> done) {
  home_.post([this, done = std::move(done)] {
    waiting_.push_back(done);
    if (!busy_) read_due();
  });
}

void Deadlines::read_due() {
  using Topics = std::vector<std::string>;
  busy_ = true;
  services_.store.read<Topics>(
      [this, node = services_.placement.self(), now = services_.time.now()](store::Reader& reader) {
        Downtimes& downtimes = services_.downtimes;
        // Other nodes write them too.
        downtimes.stored(store::downtimes_after(reader, downtimes.stored_until()));
        const auto first = store::first_deadline(reader);
        has_any_ = first.has_value();
        return first && *first <= now ? reader.matches_due(node, now, due_per_sweep) : Topics{};
      },
      home_,
      [this, then = std::exchange(waiting_, {})](OrRefusal<Topics> due) {
        wake(std::move(due).value_or(Topics{}), then);
      });
}

void Deadlines::wake(std::vector<std::string> topics, std::vector<std::function<void()>> then) {
  busy_ = true;
  router_.wake_all(std::move(topics), {}, [this, then = std::move(then)] {
    home_.post([this, then] {
      busy_ = false;
      for (const auto& done : then) done();
      if (!waiting_.empty()) read_due();
    });
  });
}

}  // namespace inarow::host
