#include "tests/simulation/simulator/node_store.hpp"

#include "server/store/features/matches.hpp"

#include "server/match/stored_entry.hpp"

namespace inarow::simulation {

using namespace std::chrono_literals;

std::vector<store::Outcome> NodeStore::commit(std::span<const store::Transaction> batch) {
  const bool cut = env_.time.now() < cut_until;
  if (!cut && (holds_lease() || env_.bug == Bug::no_fence))
    return database_.commit(batch, [this](const store::Write& write) { committed(write); });
  if (!cut) env_.count("commit without a lease");
  std::vector outcomes(batch.size(), store::Outcome::failed);
  return outcomes;
}

store::Reader& NodeStore::reader() {
  if (env_.time.now() < cut_until) throw store::Error("cut off");
  return database_.reader();
}

Instant NodeStore::register_node(Instant now, Millis term) {
  begin_call();
  end_lease(lease_);
  lease_ = ++tables_.last_lease;
  tables_.leases[lease_] = {node_, now + term, now, now};
  env_.trace("leases", fmt::format("node{} enrols", static_cast<int>(node_)));
  end_call();
  return now;
}

std::optional<store::Roster> NodeStore::renew(Instant alive_at, Millis term, bool bus_is_up) {
  begin_call();
  const Instant now = env_.time.now();
  const bool held = holds_lease();
  if (held) tables_.leases[lease_] = {node_, now + term, alive_at, bus_is_up ? now : Instant{}};
  store::Roster roster;
  for (const auto& [id, lease] : std::map(tables_.leases)) {
    if (lease.expires_at < now) {
      env_.count("lease that ran out");
      end_lease(id);
    } else {
      roster.members.push_back(
          {lease.node, !tables_.leavers.contains(id), lease.heard_at > now - 1500ms});
    }
  }
  roster.orphans = !unfinished_of({}).empty();
  end_call();
  return held ? std::optional(roster) : std::nullopt;
}

std::vector<std::string> NodeStore::adopt(int most) {
  begin_call();
  if (!holds_lease()) throw store::Error("this node holds no lease");
  std::vector<std::string> orphans = unfinished_of({});
  // Often fewer, as PostgreSQL skips those that are locked.
  most = env_.bug == Bug::no_adoption ? 0 : env_.random.pick({1, most});
  orphans.resize(std::min<std::size_t>(orphans.size(), most));
  for (const std::string& match : orphans) {
    if (env_.bug != Bug::no_fence) database_.raise_epoch(match);
    take_over(match);
    env_.count("adopted match");
  }
  end_call();
  return orphans;
}

std::vector<std::string> NodeStore::owned() {
  begin_call();
  return unfinished_of(node_);
}

void NodeStore::hand_over(Instant alive_at) {
  begin_call();
  if (holds_lease()) env_.count("handover");
  if (tables_.leases.contains(lease_)) tables_.leavers.try_emplace(lease_, alive_at);
  env_.trace("leases", fmt::format("node{} hands over", static_cast<int>(node_)));
  end_call();
}

void NodeStore::unregister_node() {
  begin_call();
  end_lease(lease_);
}

std::optional<store::Owner> NodeStore::find_owner(const std::string& match) {
  if (!tables_.matches.contains(match)) return std::nullopt;
  return store::Owner{tables_.owner_of(match), tables_.matches.at(match).epoch,
                      model_.is_finished(match)};
}

store::Changes NodeStore::new_changes() {
  const Instant now = env_.time.now();
  store::Changes changes{.whole = now - std::exchange(changes_read_at_, now) < 5min};
  for (; changes_read_ < tables_.changes.size(); ++changes_read_) {
    const auto& [node, change] = tables_.changes[changes_read_];
    if (node != node_) changes.noted.push_back(change);
  }
  return changes;
}

void NodeStore::begin_call() { static_cast<void>(reader()); }

void NodeStore::end_call() {
  if (env_.random.one_in(env_.faults.unknown_commit)) throw store::Error("the answer was lost");
}

bool NodeStore::holds_lease() const {
  return tables_.leases.contains(lease_) && tables_.leases.at(lease_).expires_at > env_.time.now();
}

void NodeStore::end_lease(ClusterTables::LeaseId lease) {
  const auto ended = tables_.leases.extract(lease);
  if (!ended) return;
  tables_.leavers.try_emplace(lease, ended.mapped().alive_at);
  env_.trace("leases", fmt::format("node{} has none", static_cast<int>(ended.mapped().node)));
}

std::vector<std::string> NodeStore::unfinished_of(store::Node owner) const {
  std::vector<std::string> matches;
  for (const auto& [id, row] : tables_.matches) {
    if (!model_.is_finished(id) && tables_.owner_of(id) == owner) matches.push_back(id);
  }
  return matches;
}

void NodeStore::take_over(const std::string& match) {
  env_.trace("leases", fmt::format("node{} takes", static_cast<int>(node_)), match);
  ClusterTables::Match& row = tables_.matches.at(match);
  const auto leaver = tables_.leavers.find(std::exchange(row.lease, lease_));
  if (!row.down_since && leaver != tables_.leavers.end()) row.down_since = leaver->second;
}

void NodeStore::committed(const store::Write& write) {
  if (const auto* add = write.get_if<store::AddMatch>())
    tables_.matches[add->creation.match] = {lease_};
  if (const auto* claim = write.get_if<store::ClaimMatch>()) {
    env_.count("claimed match");
    tables_.matches.at(claim->match).next_epoch();
    take_over(claim->match);
  }
  if (const auto* change = write.get_if<store::RecordChange>())
    tables_.changes.emplace_back(node_, *change);
  if (const auto* append = write.get_if<store::Append>()) {
    check_append(*append);
    tables_.matches.at(append->match).down_since.reset();
  }
}

// Before the model has the entry.
void NodeStore::check_append(const store::Append& append) {
  const ClusterTables::Match& row = tables_.matches.at(append.match);
  expect(row.lease == lease_, Promise::once, "Entry {} of {} is written by a former owner.",
         number_of(append.seq), append.match);
  const StoredMatch* match = model_.match(append.match);
  if (!row.down_since || match == nullptr || !match->now().clock_ticks()) return;
  env_.count("clock excused for a takeover");
  expect(match::read_stored(append.entry.body, append.seq).action.type() == "resume", Promise::fair,
         "The clock of {} is charged for its takeover.", append.match);
}

}  // namespace inarow::simulation
