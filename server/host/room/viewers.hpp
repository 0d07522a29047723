#pragma once

#include "server/host/room/chat.hpp"
#include "server/host/room/crowd.hpp"
#include "server/match/patch.hpp"

namespace inarow::host {

// The subscribers of one match, and what they have been shown. Every `match` passed in is as
// committed.
class Viewers {
 public:
  Viewers(std::string topic, const Chat& chat) : topic_(std::move(topic)), chat_(chat) {}

  [[nodiscard]] std::size_t size() const { return crowd_.size(); }
  [[nodiscard]] bool has(const Peer& peer) const { return crowd_.has(peer); }
  [[nodiscard]] std::vector<std::shared_ptr<Peer>> peers();

  // Subscribes the peer if need be, and sends it a snapshot.
  void show(const std::shared_ptr<Peer>& peer, const match::Match& match, Instant now);
  void remove(const Peer& peer, Instant now);

  // Before an entry is applied, and after its commit: one patch, encoded once for each audience.
  void prepare(const match::Match& match, const match::Entry& entry);
  void publish(const match::Match& match, const match::Entry& entry, Instant now);
  // After the match was read from the store: snapshots, if it is not as last shown.
  void reloaded(const match::Match& match, bool chat_differs, Instant now);
  // A line that has just been stored.
  void say(const match::Match& match, const store::ChatRow& line);

  void tell(const SharedFrame& frame);

  // While this is true, call relay_some() between other work.
  [[nodiscard]] bool is_relaying() const { return crowd_.is_relaying(); }
  void relay_some() { crowd_.relay_some(); }

  // Presence
  // When the last seat to do so was left.
  [[nodiscard]] Instant left_at() const { return std::max(left_at_.first, left_at_.second); }
  // For how long the seat has been away while it was to act, if it is.
  [[nodiscard]] std::optional<Millis> absence(const match::Match& match, Seat seat,
                                              Instant now) const;
  // Nobody counts as away before then: it is not known, or they could not have come back.
  void count_absence_from(Instant then);
  // If every connection of the seat is cut off.
  [[nodiscard]] std::optional<Instant> cut_off_since(Seat seat) const;
  [[nodiscard]] Millis round_trip(Seat seat) const;
  [[nodiscard]] std::optional<Instant> presence_due() const { return presence_due_; }
  void announce_if_due(const match::Match& match, Instant now);

 private:
  using Viewer = Crowd::Member;

  void send_snapshot(Viewer& viewer, const match::Match& match, Instant now);
  // `frame_for` gives an audience's frame.
  void tell_all(const auto& frame_for);
  void retell_chat(const match::Match& match, const match::Entry& entry);
  void take_seats(const Peer& peer, const match::Match& match);
  void presence_changed(bool at_once, Instant now);
  // The seats against which a claim is counting down.
  [[nodiscard]] PerSeat<bool> claimable(const match::Match& match) const;
  [[nodiscard]] SharedFrame presence(const match::Match& match, Instant now) const;

  std::string topic_;
  const Chat& chat_;
  Crowd crowd_;
  Seq shown_{};
  std::size_t shown_names_ = 0;  // A hash: a name can change without an entry.
  // Of the entry in flight. No view is kept between entries: it would double a match's memory.
  std::vector<std::pair<match::Audience, match::Patch>> patches_;

  // A set for each seat, so that an old socket's late close does not mark its player absent.
  PerSeat<std::vector<const Peer*>> seated_;
  PerSeat<Instant> left_at_;
  PerSeat<bool> was_claimable_;  // Before the entry in flight.
  std::optional<Instant> presence_due_;
};

}  // namespace inarow::host
