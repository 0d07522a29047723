#pragma once

#include "server/host/matches/chat.hpp"
#include "server/host/matches/delayed_match.hpp"
#include "server/host/topics/subscribers.hpp"
#include "server/match/patch.hpp"
#include "server/store/features/chat.hpp"

namespace inarow::host {

// What a match's subscribers are shown: snapshots, patches, chat, and who is present.
class Viewers {
 public:
  using Viewer = Subscribers::Member;

  Viewers(const std::string& topic, const match::Match& match, const Chat& chat,
          Subscribers& subscribers)
      : topic_(topic), match_(match), chat_(chat), subscribers_(subscribers) {}

  void show(Viewer& viewer, bool is_new, Instant now);
  void left(const Peer& peer, Instant now);

  // Before an entry is applied, and after its commit: one patch, encoded once for each audience.
  void prepare(const match::Entry& entry);
  void publish(const match::Entry& entry, Instant now);
  // After the match was read from the store: snapshots, if it is not as last shown.
  // `delayed` is null unless spectators are behind.
  void reloaded(bool chat_differs, std::shared_ptr<DelayedMatch> delayed, Instant now);
  // When spectators are next shown an entry that was held back, and the showing.
  [[nodiscard]] std::optional<Instant> delay_due() const {
    return delayed_ ? delayed_->due() : std::nullopt;
  }
  void show_delayed(Instant until, Instant now);

  void tell(const SharedFrame& frame);

  // Presence
  [[nodiscard]] bool is_away(Seat seat) const {
    return seated_[seat].empty() || cut_off_since(seat);
  }
  // Since the match came into memory.
  [[nodiscard]] bool has_come(Seat seat) const { return has_come_[seat]; }
  // When the last seat to do so was left.
  [[nodiscard]] Instant left_at() const { return std::max(left_at_.first, left_at_.second); }
  // For how long the seat has been away while it was to act, if it is.
  [[nodiscard]] std::optional<Millis> absence(Seat seat, Instant now) const;
  // Nobody counts as away before then: it is not known, or they could not have come back.
  void count_absence_from(Instant then);
  // If every connection of the seat is cut off.
  [[nodiscard]] std::optional<Instant> cut_off_since(Seat seat) const;
  [[nodiscard]] Millis round_trip(Seat seat) const;
  [[nodiscard]] std::optional<Instant> presence_due() const { return presence_due_; }
  void announce_if_due(Instant now);

 private:
  void send_snapshot(Viewer& viewer, Instant now);
  // `frame_for` gives an audience's frame.
  void tell_all(const auto& frame_for);
  void tell_only(bool players, const auto& frame_for);
  void resend_chat(const match::Entry& entry);
  void take_seats(const Peer& peer);
  void presence_changed(bool at_once, Instant now);
  // The seats against which a claim is counting down.
  [[nodiscard]] PerSeat<bool> claimable() const;
  [[nodiscard]] SharedFrame presence(Instant now) const;

  const std::string& topic_;
  const match::Match& match_;
  const Chat& chat_;
  Subscribers& subscribers_;
  Seq shown_{};
  std::size_t shown_names_ = 0;  // A hash: a name can change without an entry.
  // Of the entry in flight. No view is kept between entries: it would double a match's memory.
  std::vector<std::pair<match::Audience, match::Patch>> patches_;

  // A set for each seat, so that an old socket's late close does not mark its player absent.
  PerSeat<std::vector<const Peer*>> seated_;
  PerSeat<Instant> left_at_;
  PerSeat<bool> was_claimable_;  // Before the entry in flight.
  PerSeat<bool> has_come_;
  std::optional<Instant> presence_due_;
  std::shared_ptr<DelayedMatch> delayed_;
};

}  // namespace inarow::host
