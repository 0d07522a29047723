#include "server/host/matches/viewers.hpp"

#include <algorithm>

#include "server/match/decide.hpp"

namespace inarow::host {
namespace {

using namespace std::chrono_literals;

// Telling a crowd of each spectator who comes or goes would cost the square of its size.
constexpr Millis crowd_interval = 1s;

int index_of(match::Audience audience) { return audience ? 1 + static_cast<int>(*audience) : 0; }

Millis elapsed(const match::Match& match, Instant now) {
  return match.clock_ticks() ? now - match.clock_set_at : 0ms;
}

std::size_t hash_of_names(const match::Match& match) {
  std::string names;
  for (const Seat seat : match.seats()) {
    if (const auto& seated = match.seated[seat]) {
      names += seated->player.name + (seated->player.account ? '\1' : '\0');
    }
  }
  return std::hash<std::string>{}(names);
}

}  // namespace

void Viewers::tell_all(const auto& frame_for) {
  if (!subscribers_.is_large()) {
    return subscribers_.for_each(
        [&](Viewer& viewer) { viewer.peer->send(frame_for(viewer.audience)); });
  }
  subscribers_.defer(frame_for(index_of(std::nullopt)));
  for (const Seat seat : both_seats) {
    for (const Peer* peer : seated_[seat]) {
      if (Viewer* player = subscribers_.exempt(*peer))
        player->peer->send(frame_for(player->audience));
    }
  }
}

void Viewers::tell_only(bool players, const auto& frame_for) {
  subscribers_.for_each([&](const Viewer& viewer) {
    if (match_.seat_of(viewer.peer->player).has_value() == players)
      viewer.peer->send(frame_for(viewer.audience));
  });
}

void Viewers::show_delayed(Instant until, Instant now) {
  for (auto due = delay_due(); due && *due <= until; due = delay_due())
    tell_only(false, [patch = delayed_->advance(topic_, now)](int) { return patch; });
}

void Viewers::show(Viewer& viewer, bool is_new, Instant now) {
  const std::shared_ptr<Peer>& peer = viewer.peer;
  send_snapshot(viewer, now);
  if (is_new) {
    take_seats(*peer);
    presence_changed(match_.seat_of(peer->player).has_value(), now);
  }
  if (!presence_due_ || *presence_due_ > now) peer->send(presence(now));
  announce_if_due(now);
}

void Viewers::left(const Peer& peer, Instant now) {
  bool seat_emptied = false;
  for (const Seat seat : both_seats) {
    if (std::erase(seated_[seat], &peer) == 0 || !seated_[seat].empty()) continue;
    left_at_[seat] = now;
    seat_emptied = true;
  }
  presence_changed(seat_emptied, now);
}

void Viewers::prepare(const match::Entry& entry) {
  patches_.clear();
  was_claimable_ = claimable();
  const auto add = [&](match::Audience audience) {
    patches_.emplace_back(audience, match::Patch(match_, entry, audience));
  };
  std::size_t with_own_view = 0;
  for (const Seat seat : match_.seats()) {
    if (!match_.traits().hides || seated_[seat].empty()) continue;
    with_own_view += seated_[seat].size();
    add(seat);
  }
  if (subscribers_.size() > with_own_view || subscribers_.is_large()) add(std::nullopt);
}

void Viewers::publish(const match::Entry& entry, Instant now) {
  shown_ = match_.seq;
  std::array<SharedFrame, 3> frames;
  const auto frame_for = [&frames](int audience) -> SharedFrame& { return frames.at(audience); };
  for (auto& [audience, patch] : std::exchange(patches_, {})) {
    frame_for(index_of(audience)) =
        share({Frame::Kind::patch,
               wire::patch(topic_, match_.seq, std::move(patch).ops(match_),
                           match::animation(match_, entry, audience), elapsed(match_, now)),
               topic_, match_.seq, match_.result.has_value()});
  }
  const bool started = match::find_event<match::Started>(entry) != nullptr;
  if (delayed_ && match_.result) {
    show_delayed(Instant::max(), now);
    delayed_.reset();
  }
  if (delayed_) {
    delayed_->add(entry);
    tell_only(true, frame_for);
  } else if (started) {
    shown_names_ = hash_of_names(match_);
    subscribers_.for_each([&](Viewer& viewer) {
      take_seats(*viewer.peer);
      const bool sees_anew =
          viewer.audience != index_of(match::audience_of(match_, viewer.peer->player));
      sees_anew ? send_snapshot(viewer, now) : viewer.peer->send(frame_for(viewer.audience));
    });
  } else {
    tell_all(frame_for);
  }
  resend_chat(entry);
  if (started) left_at_ = {now, now};
  // A player may act without subscribing, and has then not left.
  if (entry.seat && seated_[*entry.seat].empty() && !match_.bot_at(*entry.seat)) {
    left_at_[*entry.seat] = now;
    presence_changed(false, now);
  }
  // Announced later: whoever has just taken a seat is about to subscribe.
  if (started || claimable() != was_claimable_) presence_changed(true, now);
}

void Viewers::reloaded(bool chat_differs, std::shared_ptr<DelayedMatch> delayed, Instant now) {
  const std::size_t names = hash_of_names(match_);
  const bool renamed = std::exchange(shown_names_, names) != names;
  delayed_ = std::move(delayed);
  if (delayed_) delayed_->skip_to(now);
  if (std::exchange(shown_, match_.seq) == match_.seq && !chat_differs && !renamed && !delayed_)
    return;
  subscribers_.for_each([&](Viewer& viewer) {
    take_seats(*viewer.peer);
    send_snapshot(viewer, now);
  });
  presence_changed(true, now);
  announce_if_due(now);
}

// Whoever takes a seat loses the spectators' lines, and at the end both players get them.
void Viewers::resend_chat(const match::Entry& entry) {
  if (chat_.last_line(store::Channel::spectators) == 0) return;
  const auto* seated = match::find_event<match::Seated>(entry);
  if (seated == nullptr && match::find_event<match::Ended>(entry) == nullptr) return;
  subscribers_.for_each([&](const Viewer& viewer) {
    const std::string& reader = viewer.peer->player;
    if (seated != nullptr ? seated->player.id == reader : match_.seat_of(reader).has_value()) {
      viewer.peer->send(chat_.backlog(reader, Frame::Kind::chat));
    }
  });
}

void Viewers::tell(const SharedFrame& frame) {
  tell_all([&frame](int) { return frame; });
}

std::optional<Millis> Viewers::absence(Seat seat, Instant now) const {
  const auto since =
      seated_[seat].empty() ? match::absent_since(match_, seat, left_at_[seat]) : std::nullopt;
  if (!since) return std::nullopt;
  return std::max(0ms, now - *since);
}

void Viewers::count_absence_from(Instant then) {
  for (const Seat seat : both_seats) left_at_[seat] = std::max(left_at_[seat], then);
  if (seated_.first.empty() != seated_.second.empty()) presence_changed(true, then);
}

PerSeat<bool> Viewers::claimable() const {
  PerSeat<bool> seats;
  for (const Seat seat : match_.seats()) {
    seats[seat] =
        seated_[seat].empty() && match::claim_grace(match_, seat) && match_.game->can_move(seat);
  }
  return seats;
}

std::optional<Instant> Viewers::cut_off_since(Seat seat) const {
  std::optional<Instant> latest;
  for (const Peer* peer : seated_[seat]) {
    const auto since = peer->cut_off_since();
    if (!since) return std::nullopt;
    latest = std::max(latest, since);
  }
  return latest;
}

Millis Viewers::round_trip(Seat seat) const {
  Millis longest = 0ms;
  for (const Peer* peer : seated_[seat]) longest = std::max(longest, peer->round_trip.load());
  return longest;
}

void Viewers::announce_if_due(Instant now) {
  if (!presence_due_ || *presence_due_ > now) return;
  presence_due_.reset();
  tell(presence(now));
}

void Viewers::send_snapshot(Viewer& viewer, Instant now) {
  const match::Audience audience = match::audience_of(match_, viewer.peer->player);
  viewer.audience = index_of(audience);
  if (delayed_ && !match_.seat_of(viewer.peer->player)) {
    viewer.peer->send(delayed_->snapshot(topic_, now));
  } else {
    viewer.peer->send(share(
        {Frame::Kind::snapshot,
         wire::snapshot(topic_, match_.seq, match::view(match_, audience), elapsed(match_, now)),
         topic_, match_.seq, match_.result.has_value()}));
  }
  if (auto backlog = chat_.backlog(viewer.peer->player, Frame::Kind::backlog)) {
    viewer.peer->send(std::move(backlog));
  }
}

void Viewers::take_seats(const Peer& peer) {
  for (const Seat seat : match_.seats()) {
    auto& peers = seated_[seat];
    if (match_.holds(peer.player, seat) && std::ranges::count(peers, &peer) == 0) {
      peers.push_back(&peer);
      has_come_[seat] = true;
    }
  }
}

void Viewers::presence_changed(bool at_once, Instant now) {
  if (subscribers_.size() == 0) {
    presence_due_.reset();
  } else if (at_once || !subscribers_.is_large()) {
    presence_due_ = now;
  } else if (!presence_due_) {
    presence_due_ = now + crowd_interval;
  }
}

SharedFrame Viewers::presence(Instant now) const {
  const PerSeat<bool> counting = claimable();
  std::vector<wire::SeatPresence> seats;
  for (const Seat seat : match_.seats()) {
    seats.push_back({!seated_[seat].empty() || match_.bot_at(seat).has_value()});
    if (counting[seat]) {
      seats.back().claim_in =
          std::max(0ms, *match::claim_grace(match_, seat) - *absence(seat, now));
    }
  }
  const std::size_t players =
      seated_.first.size() + (match_.has_one_player() ? 0 : seated_.second.size());
  return share({Frame::Kind::presence, wire::presence(topic_, seats, subscribers_.size() - players),
                topic_});
}

}  // namespace inarow::host
