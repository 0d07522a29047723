#pragma once

#include <map>

#include "server/host/room/chat.hpp"
#include "server/match/view.hpp"

namespace inarow::host {

// The subscribers of one match, and what they have been shown. Every `match` passed in is as
// committed.
class Viewers {
 public:
  Viewers(std::string topic, const Chat& chat, PerSeat<Instant> left_at)
      : topic_(std::move(topic)), chat_(chat), left_at_(left_at) {}

  [[nodiscard]] std::size_t size() const { return peers_.size(); }
  [[nodiscard]] bool has(const Peer& peer) const { return peers_.contains(peer.serial); }

  // Subscribes the peer if need be, and sends it a snapshot.
  void show(const std::shared_ptr<Peer>& peer, const match::Match& match, Instant now);
  void remove(const Peer& peer, Instant now);

  // One patch for the entry just applied, encoded once for each audience.
  void publish(const match::Match& match, const match::Entry& entry, Instant now);
  // After the match was read from the store: snapshots, if it is not as last shown.
  void reloaded(const match::Match& match, bool chat_differs, Instant now);
  // A line that has just been stored.
  void say(const match::Match& match, const store::ChatRow& line) const;

  // Presence
  [[nodiscard]] PerSeat<Instant> left_at() const { return left_at_; }
  [[nodiscard]] Millis absence(Seat seat, Instant now) const;
  [[nodiscard]] Millis round_trip(Seat seat) const;
  [[nodiscard]] std::optional<Instant> presence_due() const { return presence_due_; }
  void announce_if_due(const match::Match& match, Instant now);

 private:
  struct Viewer {
    std::shared_ptr<Peer> peer;
    match::Audience audience;
  };

  [[nodiscard]] const Json& view_for(const match::Match& match, match::Audience audience);
  void send_snapshot(Viewer& viewer, const match::Match& match, Instant now);
  void retell_chat(const match::Match& match, const match::Entry& entry) const;
  void take_seats(const Peer& peer, const match::Match& match);
  void presence_changed(bool at_once, Instant now);
  [[nodiscard]] SharedFrame presence(const match::Match& match, Instant now) const;

  std::string topic_;
  const Chat& chat_;
  std::map<std::uint64_t, Viewer> peers_;  // By serial.
  Seq shown_{};
  std::map<match::Audience, Json> views_;  // At `shown_`, for each audience with a viewer.

  // A set for each seat, so that an old socket's late close does not mark its player absent.
  PerSeat<std::vector<const Peer*>> seated_;
  PerSeat<Instant> left_at_;
  std::optional<Instant> presence_due_;
};

}  // namespace inarow::host
