#include "server/host/retention.hpp"

#include "server/host/cluster/cluster.hpp"

namespace inarow::host {
namespace {

constexpr int matches_per_sweep = 100;

}  // namespace

void Retention::sweep(std::function<void()> done) const {
  if (!keep_ || (services_.cluster != nullptr && !services_.cluster->does_chores())) return done();
  const Instant cut_off = services_.time.now() - *keep_;
  services_.store.read<bool>(
      [cut_off](store::Reader& reader) {
        return reader.oldest_result().value_or(cut_off) < cut_off;
      },
      home_,
      [this, cut_off, done = std::move(done)](const OrRefusal<bool>& overdue) {
        if (!overdue.value_or(false)) return done();
        services_.store.write({store::ForgetMatches{cut_off, matches_per_sweep}}, home_,
                              [done](store::Outcome) { done(); });
      });
}

}  // namespace inarow::host
