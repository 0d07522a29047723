#include "server/host/lobby/directory.hpp"

#include <algorithm>

namespace inarow::host {
namespace {

std::vector<std::string> sorted_ids(std::span<const Player> players) {
  std::vector<std::string> ids(players.size());
  std::ranges::transform(players, ids.begin(), &Player::id);
  std::ranges::sort(ids);
  return ids;
}

}  // namespace

void Directory::enter(std::shared_ptr<Peer> peer, const Bytes32& token_hash,
                      std::span<const Player> muted) {
  const std::lock_guard lock(mutex_);
  Online& online = players_[peer->player];
  online.muted = sorted_ids(muted);
  const auto serial = peer->serial;
  online.connections.emplace(serial, Connection{std::move(peer), token_hash});
  gauges_.players = std::ssize(players_);
}

void Directory::review(store::Reader& reader, const std::string& player, wire::SignOut reason) {
  if (!is_online(player)) return;
  const auto row = reader.find_player(player);
  const auto tokens = reader.tokens_of(player);
  auto muted = sorted_ids(reader.muted_by(player));
  const bool banned = row && row->banned;
  if (banned) reason = wire::SignOut::banned;
  if (!row || row->player.deleted) reason = wire::SignOut::deleted;

  const std::lock_guard lock(mutex_);
  const auto online = players_.find(player);
  if (online == players_.end()) return;
  online->second.muted = std::move(muted);
  for (const auto& [serial, connection] : online->second.connections) {
    if (banned || std::ranges::count(tokens, connection.token_hash) == 0) {
      connection.peer->sign_out(reason);
    }
  }
}

void Directory::leave(const Peer& peer) {
  const std::lock_guard lock(mutex_);
  auto& connections = players_.at(peer.player).connections;
  connections.erase(peer.serial);
  if (connections.empty()) players_.erase(peer.player);
  gauges_.players = std::ssize(players_);
}

bool Directory::is_online(const std::string& player) const {
  const std::lock_guard lock(mutex_);
  return players_.contains(player);
}

bool Directory::has_muted(const std::string& reader, const std::string& author) const {
  const std::lock_guard lock(mutex_);
  const auto online = players_.find(reader);
  return online != players_.end() && std::ranges::binary_search(online->second.muted, author);
}

void Directory::tell(const std::string& player, const SharedFrame& frame) const {
  const std::lock_guard lock(mutex_);
  const auto online = players_.find(player);
  if (online == players_.end()) return;
  for (const auto& [serial, connection] : online->second.connections) connection.peer->send(frame);
}

std::size_t Directory::tell_all(const SharedFrame& frame) const {
  const std::lock_guard lock(mutex_);
  std::size_t told = 0;
  for (const auto& [player, online] : players_) {
    for (const auto& [serial, connection] : online.connections) connection.peer->send(frame);
    told += online.connections.size();
  }
  return told;
}

}  // namespace inarow::host
