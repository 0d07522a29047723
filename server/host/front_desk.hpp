#pragma once

#include "server/host/job.hpp"
#include "server/host/services.hpp"

namespace inarow::host {

// The requests that concern a player rather than a match that exists. It is a cheap handle: each
// call keeps a copy until it has answered, which it does on `home`.
class FrontDesk {
 public:
  template <class Value>
  using Then = std::function<void(OrRefusal<Value>)>;

  struct Welcome {
    match::Player player;
    std::string token;
    std::vector<std::string> matches;
  };

  // What a player brings to a match that they may be about to begin.
  struct Standing {
    NamedSecret next_secret;
    std::optional<Refusal> over_limit;
  };

  FrontDesk(Services services, Executor& home) : services_(services), home_(&home) {}

  void add_guest(const std::string& name, Then<Welcome> then) const;
  void find_player(const std::string& token, Then<Welcome> then) const;

  void standing(const std::string& player, Then<Standing> then) const;
  void commitments(const std::string& player, Done done, int tries = max_tries) const;
  void levels(const std::string& player, Done done) const;

  // Stores a new match, or finds the one made under the same key. Nobody is subscribed yet.
  void create(const match::Player& player, const wire::Create& request, Then<store::Creation> then,
              int tries = max_tries) const;

 private:
  // A conflict means that another connection stored a secret or a key first. Reading again finds
  // it.
  static constexpr int max_tries = 4;

  Services services_;
  Executor* home_;
};

// The refusal for a player with too many unfinished matches, if they have.
[[nodiscard]] std::optional<Refusal> check_open_matches(store::Store& store, const Limits& limits,
                                                        const std::string& player);

}  // namespace inarow::host
