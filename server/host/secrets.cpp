#include "server/host/secrets.hpp"

#include "server/lobby/entropy.hpp"

namespace inarow::host {
namespace {

NamedSecret stored_or_fresh(store::Store& store, std::string name) {
  const auto stored = store.find_secret(name);
  return {std::move(name), stored ? *stored : lobby::random_secret(), stored.has_value()};
}

}  // namespace

NamedSecret next_secret_of(store::Store& store, const std::string& player) {
  return stored_or_fresh(store, "player:" + player);
}

NamedSecret secret_of_day(store::Store& store, Day day) {
  return stored_or_fresh(store, "day:" + to_string(day));
}

}  // namespace inarow::host
