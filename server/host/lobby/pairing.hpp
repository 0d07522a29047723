#pragma once

#include "server/host/desk/transact.hpp"
#include "server/host/lobby/seek_terms.hpp"
#include "server/lobby/seek_book.hpp"

// A seek is claimed in the transaction that makes its match, so it can't make two.
namespace inarow::host {

struct Taker {
  Standing standing;
  std::string nonce;
  std::optional<Seat> seat;
  std::string seek;              // Their own, if the server is pairing two.
  std::optional<Secret> secret;  // Of that seek.
};

// The match of an open seek. The reply has `match`, and the taker's `seat`.
[[nodiscard]] OrRefusal<Plan> plan_pairing(store::Reader& reader, const Services& services,
                                           const store::SeekRow& seek, const Taker& taker);

// The match of two seeks, if both are still open.
[[nodiscard]] Plan plan_quick_pairing(store::Reader& reader, const Services& services,
                                      const lobby::Seek& one, const lobby::Seek& another);

}  // namespace inarow::host
