#pragma once

#include "server/store/features/secrets.hpp"
#include "server/store/store.hpp"

// A secret's hash is published before anyone gives a nonce, so the secret is stored from then on.
namespace inarow::host {

struct NamedSecret {
  std::string name;
  Secret secret;
  bool stored = false;  // Otherwise it is fresh: nobody has asked for its hash.

  // Makes `transaction` store it, unless another has been stored under its name meanwhile.
  void pin_in(store::Transaction& transaction) const {
    if (!stored) transaction.emplace_back(store::PinSecret{name, secret});
  }
  // Makes `transaction` the only one that uses it.
  void spend_in(store::Transaction& transaction) const {
    if (stored) transaction.emplace_back(store::SpendSecret{name, secret});
  }
};

// `stored` is what store::secret_of found.
[[nodiscard]] NamedSecret next_secret_of(const std::string& player, std::span<const Secret> stored);

// The secret of a day's board, stored or fresh. Whoever relies on it pins it.
[[nodiscard]] NamedSecret secret_of_day(store::Reader& reader, Day day);
// From which the key that signs records is made.
[[nodiscard]] NamedSecret signing_seed(store::Reader& reader);

}  // namespace inarow::host
