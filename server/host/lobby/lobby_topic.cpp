#include "server/host/lobby/lobby_topic.hpp"

#include "server/host/matches/match_log.hpp"

namespace inarow::host {

void LobbyTopic::serve(const Job& job) {
  if (job.is<job::Leave>()) {
    services_.gauges.subscriptions -= static_cast<long>(viewers_.erase(job.peer->serial));
    return job.done({});
  }
  const bool wanted =
      job.is<job::Watch>() || (job.is<job::Resync>() && viewers_.contains(job.peer->serial));
  if (!wanted) return job.done(fail(no_such_match()));

  publish();
  if (viewers_.emplace(job.peer->serial, job.peer).second) ++services_.gauges.subscriptions;
  if (!snapshot_) snapshot_ = snapshot_for("");
  const std::string& player = job.peer->player;
  job.peer->send(shown_.hidden.contains(player) ? snapshot_for(player) : snapshot_);
  job.done({});
}

SharedFrame LobbyTopic::snapshot_for(const std::string& viewer) const {
  return share({Frame::Kind::snapshot,
                wire::snapshot(wire::lobby_topic, seq_, shown_.state_for(viewer), {}),
                std::string(wire::lobby_topic), seq_});
}

void LobbyTopic::changed() {
  behind_ = true;
  catch_up();
}

void LobbyTopic::catch_up() {
  if (!viewers_.empty()) return publish();
  unpublished_ = {};
}

void LobbyTopic::publish() {
  if (!behind_) return;
  if (patches_.use(services_.limits.lobby_patches, services_.real_time.now()))
    return unpublished_.add();
  const Cause::Scope scope(unpublished_.take());
  behind_ = false;
  const LobbyView before = std::exchange(shown_, view_());
  if (before == shown_) return;
  seq_ = next(seq_);
  snapshot_.reset();
  wire::Ops common;
  common.diff("", before.games, shown_.games);
  const auto patch_for = [&](const std::string& viewer) {
    wire::Ops ops = common;
    ops.append(shown_.seek_ops_since(before, viewer));
    return share({Frame::Kind::patch, wire::patch(wire::lobby_topic, seq_, ops, {}, {}),
                  std::string(wire::lobby_topic), seq_});
  };
  const SharedFrame patch = patch_for("");
  for (const auto& [serial, viewer] : viewers_) {
    const std::string& player = viewer->player;
    const bool sees_all = !before.hidden.contains(player) && !shown_.hidden.contains(player);
    viewer->send(sees_all ? patch : patch_for(player));
  }
}

}  // namespace inarow::host
