#include "server/host/lobby/own_topics.hpp"

#include <algorithm>

#include "server/host/matches/commands.hpp"
#include "server/host/matches/match_log.hpp"
#include "server/host/runtime/latch.hpp"

namespace inarow::host {
namespace {

constexpr std::size_t stale_per_sweep = 500;

// A game with no clock may have been left for days.
bool is_timed_and_live(const Json& match) {
  return !match.at("deadline").is_null() && match.at("correspondence") == false;
}

}  // namespace

// Subscriptions

void OwnTopics::serve(const Job& job) {
  if (job.is<job::Watch>()) return watch(job);
  const auto found = job.peer ? topics_.find(job.peer->player) : topics_.end();
  const bool is_viewer = found != topics_.end() && found->second.viewers.contains(job.peer->serial);
  if (is_viewer && job.is<job::Resync>()) {
    send_snapshot(found->second, *job.peer);
  } else if (!job.is<job::Leave>()) {
    return job.done(fail(no_such_match()));
  } else if (is_viewer) {
    found->second.viewers.erase(job.peer->serial);
    --services_.gauges.subscriptions;
    settle(found->second);
  }
  job.done({});
}

void OwnTopics::watch(const Job& job) {
  const auto [found, is_new] = topics_.try_emplace(job.peer->player);
  Own& own = found->second;
  own.peer = job.peer;
  ++own.pending;
  const auto start = [this, &own, job] {
    --own.pending;
    read(own, [&own, job](const wire::Answer& answer) {
      answer ? own.waiting.push_back(job) : job.done(answer);
    });
  };
  if (!is_new) return start();
  // A node that does not know of the topic would not send it a move made just after the read.
  announce_(job.peer->player);
  services_.other_nodes.flush([this, start] { home_.post(start); });
}

void OwnTopics::settle(Own& own) {
  const std::string player = own.peer->player;
  if (own.pending == 0) {
    for (const Job& job : std::exchange(own.waiting, {})) {
      if (own.viewers.emplace(job.peer->serial, job.peer).second) ++services_.gauges.subscriptions;
      send_snapshot(own, *job.peer);
      job.done({});
    }
    if (own.viewers.empty()) {
      set_others(own, {});
      topics_.erase(player);
    }
  }
  announce_(player);
}

Presence OwnTopics::presence_of(const std::string& player) const {
  const auto found = topics_.find(player);
  if (found == topics_.end()) return {};
  const Json& state = found->second.state;
  return {true, !state.is_null() && std::any_of(state.at("matches").begin(),
                                                state.at("matches").end(), is_timed_and_live)};
}

std::optional<Listing> OwnTopics::listing_of(const std::string& bot) const {
  const auto found = topics_.find(bot);
  return found == topics_.end() ? std::nullopt : found->second.listing;
}

// Reading

void OwnTopics::read(Own& own, std::function<void(const wire::Answer&)> done) {
  ++own.pending;
  services_.store.read<OwnRows>(
      [player = own.peer->player, now = services_.time.now()](store::Reader& reader) {
        return read_own(reader, player, now);
      },
      home_,
      [this, &own, done = std::move(done)](OrRefusal<OwnRows> rows) {
        --own.pending;
        if (rows) {
          take(own, std::move(*rows));
        } else {
          stale_.insert(own.peer->player);
        }
        done(rows ? wire::Answer() : fail(rows.error()));
        settle(own);
      },
      own.peer->requester());
}

void OwnTopics::take(Own& own, OwnRows rows) {
  set_others(own, std::move(rows.others));
  own.hiding = std::move(rows.hiding);
  own.listing = std::move(rows.listing);
  for (const auto& [id, item] : rows.state["following"].items()) show_presence(own, id, item);

  auto before = std::exchange(own.matches, {});
  for (store::MatchListing& row : rows.matches) {
    const std::string id = row.match;
    Listed& listed = own.matches[id] = std::move(before[id]);
    listed.row = std::move(row);
    if (listed.shown != Seq{}) {
      Json& item = rows.state["matches"][id] = own.state["matches"][id];
      complete_overview(item, listed.row, own.peer->player);
    }
    if (listed.row.head <= std::max(listed.shown, listed.asked)) continue;
    listed.asked = listed.row.head;
    ask_for_overview(own, id, listed.asked);
  }
  wire::Ops ops;
  ops.diff("", own.state, rows.state);
  own.state = std::move(rows.state);
  send_patch(own, ops);
}

void OwnTopics::ask_for_overview(Own& own, const std::string& match, Seq head) {
  ++own.pending;
  Done show = [this, &own, match, head](wire::Answer overview) {
    --own.pending;
    const auto found = own.matches.find(match);
    if (found == own.matches.end()) return settle(own);
    Listed& listed = found->second;
    const Seq seq = overview ? overview->at("seq").get<Seq>() : Seq{};
    // A node that has lost the match may not know it yet.
    if (overview ? seq < head : overview.error().retryable()) {
      listed.asked = {};
      stale_.insert(own.peer->player);
    } else if (seq > listed.shown) {
      listed.shown = seq;
      overview->erase("seq");
      complete_overview(*overview, listed.row, own.peer->player);
      set_item(own, "matches", match, std::move(*overview));
      // It is ahead of the row, so its Progress will look like no news, whoever has joined.
      if (seq > listed.row.head) read(own, [](const wire::Answer&) {});
    }
    settle(own);
  };
  services_.router.submit(match,
                          {match_command(job::Overview{}), own.peer, on(home_, std::move(show))});
}

// News

void OwnTopics::refresh(const std::vector<std::string>& players, bool deleted,
                        std::function<void()> done) {
  std::set<std::string> changed;
  for (const std::string& player : players) {
    if (topics_.contains(player)) changed.insert(player);
    const auto is_theirs = [&](const Json& seek) { return seek.at("player").at("id") == player; };
    for (const Own* own : naming(player)) {
      const Json& challenges = own->state.at("challenges");
      if (deleted || std::any_of(challenges.begin(), challenges.end(), is_theirs))
        changed.insert(own->peer->player);
    }
  }
  if (changed.empty()) return done();
  const auto one_done = latch(changed.size(), std::move(done));
  for (const std::string& player : changed)
    read(topics_.at(player), [one_done](const wire::Answer&) { one_done(); });
}

void OwnTopics::take(const Progress& progress) {
  const auto found = topics_.find(progress.player);
  if (found == topics_.end()) return;
  Own& own = found->second;
  const auto listed = own.matches.find(progress.match);
  if (listed != own.matches.end() && listed->second.shown != Seq{}) {
    if (progress.seq < listed->second.shown) return;
    Json item = own.state["matches"][progress.match];
    if (advance(item, progress)) {
      listed->second.shown = progress.seq;
      return set_item(own, "matches", progress.match, std::move(item));
    }
  }
  read(own, [](const wire::Answer&) {});
}

void OwnTopics::presence_changed(const std::string& player) {
  for (Own* own : naming(player)) {
    Json item = own->state["following"].value(player, Json());
    if (item.is_null()) continue;
    show_presence(*own, player, item);
    set_item(*own, "following", player, std::move(item));
  }
}

void OwnTopics::show_presence(const Own& own, const std::string& followed, Json& item) const {
  if (own.hiding.contains(followed)) return;
  const Presence presence = services_.directory.presence_of(followed);
  item["online"] = presence.online;
  item["playing"] = presence.playing;
}

void OwnTopics::mark_all_stale() {
  for (const auto& [player, own] : topics_) stale_.insert(player);
}

void OwnTopics::sweep(std::function<void()> done) {
  std::vector<std::string> players;
  while (!stale_.empty() && players.size() < stale_per_sweep)
    players.push_back(std::move(stale_.extract(stale_.begin()).value()));
  if (players.empty()) return done();
  services_.other_nodes.flush([this, players, done = std::move(done)] {
    home_.post([this, players, done] { refresh(players, false, done); });
  });
}

// Who is named where

void OwnTopics::set_others(Own& own, std::set<std::string> others) {
  for (const std::string& other : own.others) names_.erase({other, own.peer->player});
  own.others = std::move(others);
  for (const std::string& other : own.others) names_.emplace(other, own.peer->player);
}

std::vector<OwnTopics::Own*> OwnTopics::naming(const std::string& other) {
  std::vector<Own*> found;
  for (auto at = names_.lower_bound({other, ""}); at != names_.end() && at->first == other; ++at)
    found.push_back(&topics_.at(at->second));
  return found;
}

// Frames

void OwnTopics::set_item(Own& own, const std::string& list, const std::string& id, Json item) {
  const std::string path = "/" + list + "/" + id;
  Json& shown = own.state[list][id];
  wire::Ops ops;
  shown.is_null() ? ops.add(path, item) : ops.diff(path, shown, item);
  shown = std::move(item);
  send_patch(own, ops);
}

void OwnTopics::send_patch(Own& own, const wire::Ops& ops) {
  if (ops.items().empty()) return;
  own.seq = next(own.seq);
  const SharedFrame patch =
      share({Frame::Kind::patch, wire::patch(wire::own_topic, own.seq, ops, {}, {}),
             std::string(wire::own_topic), own.seq});
  for (const auto& [serial, viewer] : own.viewers) viewer->send(patch);
}

void OwnTopics::send_snapshot(const Own& own, Peer& peer) {
  peer.send(share({Frame::Kind::snapshot, wire::snapshot(wire::own_topic, own.seq, own.state, {}),
                   std::string(wire::own_topic), own.seq}));
}

}  // namespace inarow::host
