#include "server/host/players/secrets.hpp"

#include "server/host/runtime/entropy.hpp"

namespace inarow::host {
namespace {

NamedSecret stored_or_fresh(store::Reader& reader, std::string name) {
  const auto stored = store::find_secret(reader, name);
  return {std::move(name), stored ? *stored : random_secret(), stored.has_value()};
}

}  // namespace

NamedSecret next_secret_of(const std::string& player, std::span<const Secret> stored) {
  return {store::secret_name_of(player), stored.empty() ? random_secret() : stored.front(),
          !stored.empty()};
}

NamedSecret secret_of_day(store::Reader& reader, Day day) {
  return stored_or_fresh(reader, "day:" + to_string(day));
}

NamedSecret signing_seed(store::Reader& reader) { return stored_or_fresh(reader, "records"); }

}  // namespace inarow::host
