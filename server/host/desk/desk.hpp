#pragma once

#include "server/host/desk/transact.hpp"
#include "server/lobby/player_name.hpp"

// The requests that concern players rather than a match that exists. The desk keeps no state: each
// is decided from the store, and answered on the caller's `home`.
namespace inarow::host::desk {

struct Caller {
  const Services& services;
  Executor& home;
  std::string address;
  std::string player;  // Empty before `hello`.
  Bytes32 token_hash{};

  [[nodiscard]] Requester requester() const { return {address, player}; }

  // transact(), if the caller's address is within its rate for `counted`.
  void transact(Counted counted, Planner planner, Done done) const {
    if (auto refusal = services.gate.use(counted, address)) return done(fail(std::move(*refusal)));
    transact(std::move(planner), std::move(done));
  }
  void transact(Planner planner, Done done) const {
    host::transact(services, home, std::move(planner), std::move(done), requester());
  }
};

// players.cpp

struct Welcome {
  std::shared_ptr<Peer> peer;  // In the directory: the caller must see that it leaves.
  Bytes32 token_hash{};
  Json reply;
};

// `make_peer` is called on another thread.
void welcome(const Caller& caller, const std::string& token,
             std::function<std::shared_ptr<Peer>(const std::string& player)> make_peer,
             std::function<void(OrRefusal<Welcome>)> done);
// Answers with the token.
void add_guest(const Caller& caller, const wire::Hello& request, Done done);
void serve(const Caller& caller, const wire::Rename& request, Done done);
void serve(const Caller& caller, const wire::Logout& request, Done done);
void serve(const Caller& caller, const wire::Mute& request, Done done);

// Refuses a name that is an account's, looks like one, or is held after a deletion.
[[nodiscard]] std::optional<Refusal> check_name(store::Reader& reader, const lobby::Name& name,
                                                Instant now);
[[nodiscard]] Refusal no_such_player();
// For what is for people only.
[[nodiscard]] Refusal not_for_bots();

// accounts.cpp

// For the accounts from before names had skeletons.
[[nodiscard]] std::vector<store::Transaction> missing_skeletons(store::Reader& reader, Instant now);
// Answers with a new token.
void log_in(const Caller& caller, const wire::Login& request, Done done);
void serve(const Caller& caller, const wire::Register& request, Done done);
void serve(const Caller& caller, const wire::SetPassword& request, Done done);
void serve(const Caller& caller, const wire::DeleteAccount& request, Done done);

// matches.cpp and seeks.cpp. Nobody is subscribed yet. `no_room` refuses a new match, but not a
// retry.

void create(const Caller& caller, const wire::Create& request, std::optional<Refusal> no_room,
            Done done);
void serve(const Caller& caller, const wire::Levels& request, Done done);
void serve(const Caller& caller, const wire::Commitment& request, Done done);

void accept_seek(const Caller& caller, const wire::AcceptSeek& request,
                 std::optional<Refusal> no_room, Done done);
void serve(const Caller& caller, const wire::Seek& request, Done done);
void serve(const Caller& caller, const wire::CancelSeek& request, Done done);

// analysis.cpp, profiles.cpp, leaderboards.cpp and admin.cpp

void serve(const Caller& caller, const wire::Analyze& request, Done done);
void serve(const Caller& caller, const wire::Profile& request, Done done);
void serve(const Caller& caller, const wire::History& request, Done done);
void serve(const Caller& caller, const wire::Leaderboard& request, Done done);
void serve(const Caller& caller, const wire::Admin& request, Done done);

// Refuses all but the server's admin token, and counts the wrong ones against the address.
[[nodiscard]] std::optional<Refusal> check_admin(const Services& services,
                                                 const std::string& address,
                                                 const std::string& token);
// As far as their matches are in reach. `done` is called on any thread.
void end_games_of_banned(const Services& services, Executor& home, std::function<void()> done);

// Reads one more than a page, which shows whether there is a next. Row has a `number`.
template <class Row>
[[nodiscard]] Json paged(wire::Page page, const std::function<std::vector<Row>(store::Page)>& read,
                         const std::function<Json(const Row&)>& show) {
  std::vector<Row> rows = read({page.before, page.limit + 1});
  Json reply{{"matches", Json::array()}, {"next", nullptr}};
  if (std::ssize(rows) > page.limit) {
    rows.pop_back();
    reply["next"] = rows.back().number;
  }
  for (const Row& row : rows) reply["matches"].push_back(show(row));
  return reply;
}

}  // namespace inarow::host::desk
