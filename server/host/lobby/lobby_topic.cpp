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
  if (!snapshot_) {
    snapshot_ = share({Frame::Kind::snapshot, wire::snapshot(wire::lobby_topic, seq_, state_, {}),
                       std::string(wire::lobby_topic), seq_});
  }
  job.peer->send(snapshot_);
  job.done({});
}

void LobbyTopic::changed() {
  behind_ = true;
  catch_up();
}

void LobbyTopic::catch_up() {
  if (!viewers_.empty()) publish();
}

void LobbyTopic::publish() {
  if (!behind_ || patches_.use(services_.limits.lobby_patches, services_.real_time.now())) return;
  behind_ = false;
  Json state = view_();
  if (state == state_) return;
  seq_ = next(seq_);
  wire::Ops ops;
  ops.diff("", state_, state);
  const SharedFrame patch =
      share({Frame::Kind::patch, wire::patch(wire::lobby_topic, seq_, ops, {}, {}),
             std::string(wire::lobby_topic), seq_});
  state_ = std::move(state);
  snapshot_.reset();
  for (const auto& [serial, viewer] : viewers_) viewer->send(patch);
}

}  // namespace inarow::host
