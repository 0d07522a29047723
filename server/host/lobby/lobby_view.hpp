#pragma once

#include <map>
#include <set>
#include <string>

#include "protocol/codec/ops.hpp"

namespace inarow::host {

// The lobby's state. A player is not shown the seeks of those who have blocked them, and can't
// tell. An empty `viewer` is one whom nobody has blocked.
struct LobbyView {
  Json games;  // All but the seeks.
  std::size_t seeking = 0;
  Json seeks = Json::object();
  std::map<std::string, std::set<std::string>>
      hidden;  // Seeks, by the player who may not see them.

  bool operator==(const LobbyView&) const = default;

  [[nodiscard]] Json state_for(const std::string& viewer) const;
  // The ops of `seeking` and `seeks`.
  [[nodiscard]] wire::Ops seek_ops_since(const LobbyView& before, const std::string& viewer) const;
};

}  // namespace inarow::host
