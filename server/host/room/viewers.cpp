#include "server/host/room/viewers.hpp"

#include <algorithm>

#include "protocol/codec/messages.hpp"
#include "server/match/decide.hpp"

namespace inarow::host {
namespace {

using namespace std::chrono_literals;

// Telling a crowd of each spectator who comes or goes would cost the square of its size.
constexpr std::size_t crowd = 16;
constexpr Millis crowd_interval = 1s;

Millis elapsed(const match::Match& match, Instant now) {
  return match.clock_ticks() ? now - match.clock_set_at : 0ms;
}

}  // namespace

void Viewers::show(const std::shared_ptr<Peer>& peer, const match::Match& match, Instant now) {
  const auto [place, added] = peers_.try_emplace(peer->serial, Viewer{peer});
  send_snapshot(place->second, match, now);
  if (added) {
    take_seats(*peer, match);
    presence_changed(match.seat_of(peer->player).has_value(), now);
  }
  if (!presence_due_ || *presence_due_ > now) peer->send(presence(match, now));
  announce_if_due(match, now);
}

void Viewers::remove(const Peer& peer, Instant now) {
  if (!has(peer)) return;
  bool seat_emptied = false;
  for (const Seat seat : both_seats) {
    if (std::erase(seated_[seat], &peer) == 0 || !seated_[seat].empty()) continue;
    left_at_[seat] = now;
    seat_emptied = true;
  }
  peers_.erase(peer.serial);
  if (peers_.empty()) views_.clear();
  presence_changed(seat_emptied, now);
}

void Viewers::publish(const match::Match& match, const match::Entry& entry, Instant now) {
  const auto before = std::exchange(views_, {});
  shown_ = match.seq;
  const bool started = match::find_event<match::Started>(entry) != nullptr;
  std::map<match::Audience, SharedFrame> patches;
  for (auto& [serial, viewer] : peers_) {
    if (started) {
      take_seats(*viewer.peer, match);
      if (viewer.audience != match::audience_of(match, viewer.peer->player)) {
        send_snapshot(viewer, match, now);
        continue;
      }
    }
    SharedFrame& patch = patches[viewer.audience];
    if (!patch) {
      Json ops = Json::diff(before.at(viewer.audience), view_for(match, viewer.audience));
      patch =
          share({Frame::Kind::patch,
                 wire::patch(topic_, match.seq, std::move(ops),
                             match::animation(match, entry, viewer.audience), elapsed(match, now)),
                 topic_, match.seq, match.result.has_value()});
    }
    viewer.peer->send(patch);
  }
  retell_chat(match, entry);
  if (started) left_at_ = {now, now};
  // A player may act without subscribing, and has then not left.
  if (entry.seat && seated_[*entry.seat].empty() && !match.bot_at(*entry.seat)) {
    left_at_[*entry.seat] = now;
    presence_changed(false, now);
  }
  const bool claim_ends = match.traits().takes_turns &&
                          match::find_event<match::Ended>(entry) != nullptr &&
                          (seated_.first.empty() || seated_.second.empty());
  // Announced later: whoever has just taken a seat is about to subscribe.
  if (started || claim_ends) presence_changed(true, now);
}

void Viewers::reloaded(const match::Match& match, bool chat_differs, Instant now) {
  if (std::exchange(shown_, match.seq) == match.seq && !chat_differs) return;
  views_.clear();
  for (auto& [serial, viewer] : peers_) {
    take_seats(*viewer.peer, match);
    send_snapshot(viewer, match, now);
  }
  presence_changed(true, now);
  announce_if_due(match, now);
}

void Viewers::say(const match::Match& match, const store::ChatRow& line) const {
  const SharedFrame frame = chat_.frame_of(line);
  for (const auto& [serial, viewer] : peers_) {
    if (chat_.may_read(match, viewer.peer->player, line)) viewer.peer->send(frame);
  }
}

// Whoever takes a seat loses the spectators' lines, and at the end both players get them.
void Viewers::retell_chat(const match::Match& match, const match::Entry& entry) const {
  if (chat_.last_line(store::Channel::spectators) == 0) return;
  const auto* seated = match::find_event<match::Seated>(entry);
  if (seated == nullptr && match::find_event<match::Ended>(entry) == nullptr) return;
  for (const auto& [serial, viewer] : peers_) {
    const std::string& reader = viewer.peer->player;
    if (seated != nullptr ? seated->player.id == reader : match.seat_of(reader).has_value()) {
      viewer.peer->send(chat_.backlog(match, reader, Frame::Kind::chat));
    }
  }
}

Millis Viewers::absence(Seat seat, Instant now) const {
  return seated_[seat].empty() ? std::max(1ms, now - left_at_[seat]) : 0ms;
}

Millis Viewers::round_trip(Seat seat) const {
  Millis longest = 0ms;
  for (const Peer* peer : seated_[seat]) longest = std::max(longest, peer->round_trip.load());
  return longest;
}

void Viewers::announce_if_due(const match::Match& match, Instant now) {
  if (!presence_due_ || *presence_due_ > now) return;
  presence_due_.reset();
  const SharedFrame frame = presence(match, now);
  for (const auto& [serial, viewer] : peers_) viewer.peer->send(frame);
}

const Json& Viewers::view_for(const match::Match& match, match::Audience audience) {
  const auto [place, added] = views_.try_emplace(audience);
  if (added) place->second = match::view(match, audience);
  return place->second;
}

void Viewers::send_snapshot(Viewer& viewer, const match::Match& match, Instant now) {
  viewer.audience = match::audience_of(match, viewer.peer->player);
  viewer.peer->send(share(
      {Frame::Kind::snapshot,
       wire::snapshot(topic_, match.seq, view_for(match, viewer.audience), elapsed(match, now)),
       topic_, match.seq, match.result.has_value()}));
  if (auto backlog = chat_.backlog(match, viewer.peer->player, Frame::Kind::backlog)) {
    viewer.peer->send(std::move(backlog));
  }
}

void Viewers::take_seats(const Peer& peer, const match::Match& match) {
  for (const Seat seat : match.seats()) {
    auto& peers = seated_[seat];
    if (match.holds(peer.player, seat) && std::ranges::count(peers, &peer) == 0) {
      peers.push_back(&peer);
    }
  }
}

void Viewers::presence_changed(bool at_once, Instant now) {
  if (peers_.empty()) {
    presence_due_.reset();
  } else if (at_once || peers_.size() <= crowd) {
    presence_due_ = now;
  } else if (!presence_due_) {
    presence_due_ = now + crowd_interval;
  }
}

SharedFrame Viewers::presence(const match::Match& match, Instant now) const {
  const auto grace = match::claim_grace(match);
  std::vector<wire::SeatPresence> seats;
  for (const Seat seat : match.seats()) {
    seats.push_back({!seated_[seat].empty() || match.bot_at(seat).has_value()});
    if (grace && seated_[seat].empty()) {
      seats.back().claim_in = std::max(0ms, *grace - (now - left_at_[seat]));
    }
  }
  const std::size_t players =
      seated_.first.size() + (match.has_one_player() ? 0 : seated_.second.size());
  return share(
      {Frame::Kind::presence, wire::presence(topic_, seats, peers_.size() - players), topic_});
}

}  // namespace inarow::host
