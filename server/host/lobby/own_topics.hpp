#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "server/host/lobby/own_view.hpp"
#include "server/host/lobby/services.hpp"

namespace inarow::host {

// The topic `me` of each player who watches it on this node. It is copied from the store, and from
// each match that the store lists. A plain move reads nothing: its match sends the Progress.
// It is called, and calls back, only on `home`.
class OwnTopics {
 public:
  // `announce` is called when presence_of() or listing_of() may have changed.
  OwnTopics(const LobbyServices& services, Executor& home,
            std::function<void(const std::string& player)> announce)
      : services_(services), home_(home), announce_(std::move(announce)) {}

  void serve(const Job& job);
  [[nodiscard]] Presence presence_of(const std::string& player) const;
  [[nodiscard]] std::optional<Listing> listing_of(const std::string& bot) const;

  // Reads these players' topics again, and those that show their challenges or, if they are
  // deleted, their names. `done` does not wait for the matches, whose nodes may be slow.
  void refresh(const std::vector<std::string>& players, bool deleted, std::function<void()> done);
  void take(const Progress& progress);
  // Shows it to those who follow them.
  void presence_changed(const std::string& player);
  // After news may have been missed. sweep() then reads them, some at a time.
  void mark_all_stale();
  void sweep(std::function<void()> done);

 private:
  struct Listed {
    store::MatchListing row;
    Seq shown{};
    Seq asked{};  // An overview that is at least this new is on its way.
  };
  struct Own {
    std::shared_ptr<Peer> peer;  // The last to watch, who is charged for the reads.
    std::map<std::uint64_t, std::shared_ptr<Peer>> viewers;  // By serial.
    std::vector<Job> waiting;                                // For their snapshots.
    int pending = 0;                                         // Reads and overviews.
    Json state;
    Seq seq{};
    std::map<std::string, Listed> matches;
    std::set<std::string> others;
    std::set<std::string> hiding;
    std::optional<Listing> listing;
  };

  void watch(const Job& job);
  void read(Own& own, std::function<void(const wire::Answer&)> done);
  void take(Own& own, OwnRows rows);
  void ask_for_overview(Own& own, const std::string& match, Seq head);
  // After each change. It may erase `own`.
  void settle(Own& own);
  void set_others(Own& own, std::set<std::string> others);
  void show_presence(const Own& own, const std::string& followed, Json& item) const;
  [[nodiscard]] std::vector<Own*> naming(const std::string& other);

  static void set_item(Own& own, const std::string& list, const std::string& id, Json item);
  static void send_patch(Own& own, const wire::Ops& ops);
  static void send_snapshot(const Own& own, Peer& peer);

  const LobbyServices& services_;
  Executor& home_;
  std::function<void(const std::string&)> announce_;
  std::map<std::string, Own> topics_;                    // By player.
  std::set<std::pair<std::string, std::string>> names_;  // Who is named in whose topic.
  std::set<std::string> stale_;
};

}  // namespace inarow::host
