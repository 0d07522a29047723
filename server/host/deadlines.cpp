#include "server/host/deadlines.hpp"

#include "server/host/cluster/cluster.hpp"
#include "server/host/downtimes.hpp"
#include "server/host/match_router.hpp"

namespace inarow::host {
namespace {

constexpr int due_per_sweep = 20'000;

}  // namespace

void Deadlines::load(std::vector<std::string> matches) {
  home_.post([this, matches = std::move(matches)] { wake(matches, {}); });
}

void Deadlines::sweep(std::function<void()> done) {
  home_.post([this, done = std::move(done)] {
    waiting_.push_back(done);
    if (!busy_) read_due();
  });
}

void Deadlines::read_due() {
  using Matches = std::vector<std::string>;
  busy_ = true;
  const store::Node node = services_.cluster != nullptr ? services_.cluster->self() : store::Node{};
  services_.store.read<Matches>(
      [this, node, now = services_.time.now()](store::Reader& reader) {
        Downtimes& downtimes = services_.downtimes;
        if (node != store::Node{})
          downtimes.stored(reader.downtimes_after(downtimes.stored_until()));
        const auto first = reader.first_deadline();
        has_any_ = first.has_value();
        return first && *first <= now ? reader.matches_due(node, now, due_per_sweep) : Matches{};
      },
      home_,
      [this, then = std::exchange(waiting_, {})](OrRefusal<Matches> due) {
        wake(std::move(due).value_or(Matches{}), then);
      });
}

void Deadlines::wake(std::vector<std::string> matches, std::vector<std::function<void()>> then) {
  busy_ = true;
  services_.router.wake_all(std::move(matches), {}, [this, then = std::move(then)] {
    home_.post([this, then] {
      busy_ = false;
      for (const auto& done : then) done();
      if (!waiting_.empty()) read_due();
    });
  });
}

}  // namespace inarow::host
