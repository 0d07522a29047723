#pragma once

#include <set>

#include "server/host/lobby/lobby_topic.hpp"
#include "server/host/lobby/own_topics.hpp"
#include "server/host/lobby/seekers.hpp"
#include "server/host/lobby/services.hpp"

namespace inarow::host {

// What is on offer, and each player's own topic. The store decides every seek's fate, and this only
// ever copies from it, so a commit of unknown outcome needs no care of its own.
// Any thread may call it. It works, and calls each `done`, on `home`.
class Lobby {
 public:
  Lobby(const LobbyServices& services, Executor& home);

  // For the topics `lobby` and `me`.
  void submit(Job job);
  void submit_own(Job job);

  // After a write that may have changed these players' seeks, names, relations or right to be here.
  // With no `reason`, their connections and mutes are taken to be as they were.
  void refresh(std::vector<std::string> players, std::optional<wire::SignOut> reason,
               std::function<void()> done);
  // After a player was told that their seek is open. It may have closed before any refresh saw it,
  // and then nothing else would tell them.
  void follow(const std::string& player, const std::string& seek);
  void presence_changed(const std::string& player);

  void take_progress(Progress progress);
  // Without a listing, the match leaves the lobby.
  void list(const std::string& match, std::optional<Listing> listing);

  // In a cluster: a node's share, or nothing if it is out of reach.
  void set_remote_summary(store::Node node, std::optional<LobbySummary> summary);
  // Gives all that the other nodes have been told, for one that has missed it.
  void send_initial_state(
      std::function<void(const std::map<std::string, Presence>&, LobbySummary)> send);
  // Reads every seeker, and every player who is here, again.
  void refresh_everybody();

  // Often: sends the patch that had to wait.
  void catch_up();
  // Each second: pairs those whose range has widened, and closes the seeks of those who are gone.
  void sweep(std::function<void()> done);

 private:
  using Task = std::function<void(std::function<void()> done)>;

  void take(const std::string& player, const SeekerRows& rows);
  [[nodiscard]] std::optional<Task> find_pairing(const std::string& player);
  void pair_if_possible(const std::string& player);
  [[nodiscard]] Task closing_of(const std::string& player);
  [[nodiscard]] LobbyView view() const;
  void update_presence(const std::string& player);
  void announce(const std::string& player);
  void set_listing(const std::string& id, std::optional<Listing> listing);
  // To the lobby's count of players, or its listings.
  void summary_changed();
  void share_summary();

  const LobbyServices& services_;
  Executor& home_;
  LobbyTopic topic_;
  OwnTopics own_topics_;
  Seekers seekers_;
  std::set<std::string> busy_;                  // Players for whom this has a write under way.
  std::map<std::string, wire::SignOut> stale_;  // Players whose refresh has failed.
  std::map<std::string, std::string> unseen_;   // Seeks still to be followed, and their players.
  Listings listings_;

  // What the other nodes have been told.
  std::map<std::string, Presence> announced_;
  long told_online_ = 0;
  bool listings_told_ = true;
  Instant told_at_;
  Postponed untold_;
};

}  // namespace inarow::host
