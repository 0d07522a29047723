#pragma once

#include "protocol/codec/request.hpp"
#include "server/games/catalog/catalog.hpp"
#include "server/host/players/player_status.hpp"

namespace inarow::host {

// A match as `create` or `seek` asks for it, checked.
struct Draft {
  games::Spec spec;
  games::Traits traits;
  std::string_view rated_in;  // The pool, or empty.
};

[[nodiscard]] OrRefusal<Draft> draft_match(const games::Catalog& catalog, const wire::Terms& terms,
                                           const games::CreationContext& context);

// Refuses terms whose nonce was picked for another secret than this.
[[nodiscard]] std::optional<Refusal> check_commitment(const wire::Terms& terms,
                                                      const Secret& secret);

}  // namespace inarow::host
