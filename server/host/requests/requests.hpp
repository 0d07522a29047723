#pragma once

#include "protocol/records/format.hpp"
#include "server/accounts/password.hpp"
#include "server/accounts/player_name.hpp"
#include "server/host/lobby/lobby.hpp"
#include "server/host/matches/exports.hpp"
#include "server/host/players/player_status.hpp"
#include "server/host/players/transact.hpp"
#include "server/store/features/history.hpp"

// The requests that are for no topic. They keep no state: each is decided from the store, and
// answered on the caller's `home`.
namespace inarow::host::requests {

struct Services : LobbyServices {
  Lobby& lobby;
  FairQueue& hashing;
  FairQueue& analysing;
  FairQueue& engine;
  const std::string& admin_token;
  accounts::PasswordCost password_cost;
};

struct Caller {
  const Services& services;
  Executor& home;
  std::string address;
  std::string player;  // Empty before `hello`.
  Bytes32 token_hash{};

  [[nodiscard]] Requester requester() const { return {address, player}; }

  // transact(), if the caller's address is within its rate for `counted`.
  void transact(Counted counted, Planner planner, Done done) const {
    if (auto refusal = services.rates.use(counted, address)) return done(fail(std::move(*refusal)));
    transact(std::move(planner), std::move(done));
  }
  void transact(Planner planner, Done done) const {
    host::transact(services, home, std::move(planner), std::move(done), requester());
  }
};

// Serves a request that needs nothing of its session. A file of this folder specialises it.
template <class Request>
void serve(const Caller& caller, const Request& request, Done done);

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
// Answers with the `token`, as do `login` and `recover`.
void add_guest(const Caller& caller, const wire::Hello& request, Done done);

// Refuses a name that is an account's, looks like one, or is held after a deletion.
[[nodiscard]] std::optional<Refusal> check_name(store::Reader& reader, const accounts::Name& name,
                                                Instant now);
[[nodiscard]] std::optional<store::PlayerRow> find_by_id_or_name(store::Reader& reader,
                                                                 const std::string& text);
[[nodiscard]] Refusal no_such_player();
[[nodiscard]] Refusal built_in_bot_refusal();

// relations.cpp

[[nodiscard]] Refusal you_have_blocked();

// accounts.cpp

// So that nobody can step into the name of one who has just left.
inline constexpr Millis name_hold = std::chrono::days{30};
// For the accounts from before names had skeletons, which no migration can make.
void add_missing_skeletons(const Services& services, Executor& home, std::function<void()> done);

// recovery.cpp

// Has the plan give the account a new recovery code, and its reply show that as `member`.
void issue_recovery_code(Plan& plan, const std::string& player,
                         const char* member = "recovery_code", Instant until = {});

// profiles.cpp

// The reply to `profile`.
[[nodiscard]] Json profile_of(store::Reader& reader, const store::PlayerRow& row, Instant now);

// download.cpp

// The first piece of all that is stored of the token's player, as one JSON object.
void download_player(const Caller& caller, Exports& exports, RecordPiece::Done done);

// studies.cpp

// `upload` is the file that the request names, if it does. Nobody is subscribed yet.
void create_study(const Caller& caller, Exports& exports, const wire::CreateStudy& request,
                  std::string upload, Done done);
// As SGF.
void export_study(const Caller& caller, const std::string& id,
                  std::function<void(OrRefusal<std::string>)> done);

// tournament_files.cpp

// A tournament's standings as CSV or, with a format, all its finished games as one file.
void export_tournament(const Caller& caller, Exports& exports, const std::string& id,
                       std::optional<records::Format> format,
                       std::function<void(OrRefusal<std::string>)> done);

// matches.cpp and seeks.cpp. Nobody is subscribed yet. `no_room` refuses a new match, but not a
// retry.

void create(const Caller& caller, const wire::Create& request, std::optional<Refusal> no_room,
            Done done);

void accept_seek(const Caller& caller, const wire::AcceptSeek& request,
                 std::optional<Refusal> no_room, Done done);
// admin.cpp

// Refuses all but the server's admin token, and counts the wrong ones against the address.
[[nodiscard]] std::optional<Refusal> check_admin(const Services& services,
                                                 const std::string& address,
                                                 const std::string& token);
// As far as their matches are in reach. `done` is called on any thread.
void end_games_of_banned(const Services& services, Executor& home, std::function<void()> done);

// Reads one more than a page, which shows whether there is a next. Row has a `number`.
template <class Row>
[[nodiscard]] Json paged(wire::Page page, const std::function<std::vector<Row>(store::Page)>& read,
                         const std::function<Json(const Row&)>& show,
                         const char* list = "matches") {
  std::vector<Row> rows = read({page.before, page.limit + 1});
  Json reply{{list, Json::array()}, {"next", nullptr}};
  if (std::ssize(rows) > page.limit) {
    rows.pop_back();
    reply["next"] = rows.back().number;
  }
  for (const Row& row : rows) reply[list].push_back(show(row));
  return reply;
}

}  // namespace inarow::host::requests
