#include "server/host/players/directory.hpp"

#include <algorithm>

#include "server/store/features/mutes.hpp"
#include "server/store/features/players.hpp"
#include "server/store/features/relations.hpp"
#include "server/store/features/tokens.hpp"

namespace inarow::host {

std::vector<std::string> unheard(std::span<const Player> muted, std::vector<std::string> blocked) {
  std::ranges::transform(muted, std::back_inserter(blocked), &Player::id);
  std::ranges::sort(blocked);
  return blocked;
}

void Directory::enter(std::shared_ptr<Peer> peer, const Bytes32& token_hash,
                      std::vector<std::string> muted) {
  const std::lock_guard lock(mutex_);
  Online& online = players_[peer->player];
  online.muted = std::move(muted);
  if (online.connections.empty()) ++gauges_.players;
  const auto serial = peer->serial;
  online.connections.emplace(serial, Connection{std::move(peer), token_hash});
}

void Directory::review(store::Reader& reader, const std::string& player, wire::SignOut reason) {
  if (const std::lock_guard lock(mutex_); !players_.contains(player)) return;
  const auto [row, tokens, authors, blocked] = store::look_up(
      reader, player, store::player_with_id, store::tokens_of, store::muted_by, store::blocked_by);
  auto muted = unheard(authors, blocked);
  const bool banned = !row.empty() && row.front().banned;
  if (banned) reason = wire::SignOut::banned;
  if (row.empty() || row.front().player.deleted) reason = wire::SignOut::deleted;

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
  Online& online = players_.at(peer.player);
  online.connections.erase(peer.serial);
  if (!online.connections.empty()) return;
  --gauges_.players;
  if (online.remote_peers == 0) players_.erase(peer.player);
}

void Directory::add_remote(const std::string& player, std::vector<std::string> muted) {
  const std::lock_guard lock(mutex_);
  const auto [online, added] = players_.try_emplace(player);
  if (added) online->second.muted = std::move(muted);
  ++online->second.remote_peers;
}

void Directory::remove_remote(const std::string& player) {
  const std::lock_guard lock(mutex_);
  Online& online = players_.at(player);
  if (--online.remote_peers == 0 && online.connections.empty()) players_.erase(player);
}

void Directory::set_presence(const std::string& player, store::Node node, Presence presence) {
  const std::lock_guard lock(mutex_);
  if (presence.online) {
    presences_[node][player] = presence;
  } else {
    presences_[node].erase(player);
  }
}

std::vector<std::string> Directory::forget(store::Node node) {
  const std::lock_guard lock(mutex_);
  std::vector<std::string> players;
  for (const auto& [player, presence] : presences_[node]) players.push_back(player);
  presences_.erase(node);
  std::ranges::sort(players);
  return players;
}

bool Directory::is_here(const std::string& player) const {
  const std::lock_guard lock(mutex_);
  const auto online = players_.find(player);
  return online != players_.end() && !online->second.connections.empty();
}

bool Directory::is_online(const std::string& player) const {
  const auto is_another = [](store::Node node) { return node != store::Node{}; };
  return is_here(player) || std::ranges::any_of(nodes_announcing(player), is_another);
}

Presence Directory::presence_of(const std::string& player) const {
  const std::lock_guard lock(mutex_);
  Presence sum;
  for (const auto& [node, players] : presences_) {
    if (const auto found = players.find(player); found != players.end())
      sum = {true, sum.playing || found->second.playing};
  }
  return sum;
}

std::vector<store::Node> Directory::nodes_announcing(const std::string& player) const {
  const std::lock_guard lock(mutex_);
  std::vector<store::Node> nodes;
  for (const auto& [node, players] : presences_) {
    if (players.contains(player)) nodes.push_back(node);
  }
  return nodes;
}

std::vector<std::string> Directory::everybody() const {
  const std::lock_guard lock(mutex_);
  std::vector<std::string> ids;
  ids.reserve(players_.size());
  for (const auto& [player, online] : players_) ids.push_back(player);
  return ids;
}

std::vector<std::string> Directory::muted_by(const std::string& player) const {
  const std::lock_guard lock(mutex_);
  const auto online = players_.find(player);
  return online == players_.end() ? std::vector<std::string>() : online->second.muted;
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

std::size_t Directory::announce(std::string_view text, const std::string& key) {
  constexpr std::size_t keys_kept = 100;
  const SharedFrame frame = share({Frame::Kind::news, wire::notice(text)});
  const std::lock_guard lock(mutex_);
  for (const auto& [earlier, told] : announced_) {
    if (earlier == key) return told;
  }
  std::size_t told = 0;
  for (const auto& [player, online] : players_) {
    for (const auto& [serial, connection] : online.connections) connection.peer->send(frame);
    told += online.connections.size();
  }
  if (!key.empty()) announced_.emplace_back(key, told);
  if (announced_.size() > keys_kept) announced_.pop_front();
  return told;
}

}  // namespace inarow::host
