#pragma once

#include <map>
#include <mutex>
#include <span>
#include <unordered_set>

#include "server/store/features/deadlines.hpp"

namespace inarow::host {

// The times when nobody could play. A topic that was out of memory then has its timers excused when
// it is next loaded, so neither a start nor an outage has to load any. Any thread may call it.
class Downtimes {
 public:
  // `interrupted` are the topics that were in memory when the last server stopped.
  void add_restart(Instant since, Instant until, std::span<const std::string> interrupted);
  void add_outage(Instant since, Instant until);

  // Those that a topic must be excused whose log ends at `last_at`, oldest first.
  [[nodiscard]] std::vector<store::Downtime> missed_by(const std::string& topic, Instant last_at);

  [[nodiscard]] std::vector<store::Downtime> unstored() const;
  // Takes in what this node has written, or what any has.
  void stored(std::span<const store::Downtime> downtimes);
  // When the latest that is known to be stored ended.
  [[nodiscard]] Instant stored_until() const;

 private:
  mutable std::mutex mutex_;
  std::map<store::Downtime, bool> all_;  // And whether it is stored.
  store::Downtime restart_;
  std::unordered_set<std::string> interrupted_;
};

}  // namespace inarow::host
