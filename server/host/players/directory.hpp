#pragma once

#include <deque>
#include <mutex>
#include <span>
#include <unordered_map>

#include "server/host/runtime/meter.hpp"
#include "server/host/runtime/peer.hpp"
#include "server/store/store.hpp"

namespace inarow::host {

// What a node announces of a player who is connected to it, and seeks or watches their own topic.
struct Presence {
  bool online = false;
  bool playing = false;

  bool operator==(const Presence&) const = default;
};

// Whose chat lines a player does not get: those muted, and those blocked. In order.
[[nodiscard]] std::vector<std::string> unheard(std::span<const Player> muted,
                                               std::vector<std::string> blocked);

// Who is online, on which connections. Any thread may call it.
class Directory {
 public:
  explicit Directory(Gauges& gauges) : gauges_(gauges) {}

  // Call these two inside a store read. Reads run one at a time, so a connection that enters on a
  // token that is just being revoked is sure to be met by the review that follows the revocation.
  void enter(std::shared_ptr<Peer> peer, const Bytes32& token_hash, std::vector<std::string> muted);
  // Signs out the player's connections that the store no longer admits, and reads their mutes
  // again.
  void review(store::Reader& reader, const std::string& player, wire::SignOut reason);

  void leave(const Peer& peer);

  // A player on another node, who follows a match of this one's and may have muted its chat.
  void add_remote(const std::string& player, std::vector<std::string> muted);
  void remove_remote(const std::string& player);
  // The default node is this one.
  void set_presence(const std::string& player, store::Node node, Presence presence);
  // Returns those who were on that node.
  std::vector<std::string> forget(store::Node node);

  [[nodiscard]] bool is_here(const std::string& player) const;
  // Here, or announced by another node.
  [[nodiscard]] bool is_online(const std::string& player) const;
  // As announced, so it is the same on every node.
  [[nodiscard]] Presence presence_of(const std::string& player) const;
  [[nodiscard]] std::vector<store::Node> nodes_announcing(const std::string& player) const;
  // Those who are here, or follow a topic from another node.
  [[nodiscard]] std::vector<std::string> everybody() const;
  [[nodiscard]] std::vector<std::string> muted_by(const std::string& player) const;
  [[nodiscard]] bool has_muted(const std::string& reader, const std::string& author) const;

  void tell(const std::string& player, const SharedFrame& frame) const;
  // Sends a notice, and returns to how many connections. With a recent `key`, it only returns that.
  [[nodiscard]] std::size_t announce(std::string_view text, const std::string& key);

 private:
  struct Connection {
    std::shared_ptr<Peer> peer;
    Bytes32 token_hash{};
  };
  struct Online {
    std::map<std::uint64_t, Connection> connections;  // By the peer's serial.
    std::vector<std::string> muted;                   // Sorted.
    int remote_peers = 0;
  };

  Gauges& gauges_;
  mutable std::mutex mutex_;
  std::map<std::string, Online> players_;
  std::map<store::Node, std::unordered_map<std::string, Presence>> presences_;
  std::deque<std::pair<std::string, std::size_t>> announced_;
};

}  // namespace inarow::host
