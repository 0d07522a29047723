#pragma once

#include "server/host/rooms/room.hpp"
#include "server/host/tournaments/commands.hpp"
#include "server/tournament/decide.hpp"
#include "server/tournament/view.hpp"

namespace inarow::host {

// A tournament, as a kind of topic. Its rules are in server/tournament.
class TournamentTopic final : public Room {
 public:
  // Rounds are paired on `pairing`.
  TournamentTopic(Runner& runner, const MatchServices& services, FairQueue& pairing)
      : Room(runner, services), pairing_(pairing) {}

  // Throws BadInput.
  [[nodiscard]] static tournament::Tournament rebuild(const store::MatchRows& log,
                                                      IdempotencyKeys* keys = nullptr);

  [[nodiscard]] std::string_view noun() const override { return "tournament"; }
  [[nodiscard]] std::function<void()> replay(const store::MatchRows& log,
                                             IdempotencyKeys& keys) override;
  void catch_up(Job* next) override;
  void serve(std::any& command, Job& job) override;
  [[nodiscard]] bool take(const store::Note& note, const store::Transaction& delete_note,
                          const Done& done) override;
  void show(Subscribers::Member& subscriber, bool is_new) override;
  [[nodiscard]] Schedule idle() override;
  void report(bool active) override;

 private:
  // An entrant's own line of the standings, which the state may be too short to hold.
  struct Place {
    int rank = 0;
    double score = 0;
    tournament::Attendance attendance{};

    bool operator==(const Place&) const = default;
  };
  using Places = std::unordered_map<std::string, Place>;

  [[nodiscard]] Json view() override;
  void committed(const Request& request) override;
  void stop(const Request& request) override;

  void serve(const job::Enter& enter, Job& job);
  void serve(const wire::Leave& leave, Job& job);
  void serve(const job::Direct& direct, Job& job);
  void serve(const wire::Standings& request, Job& job);
  // Applies and commits them, if there are any.
  void record(const OrRefusal<Events>& events, Request request, Plan effects = {},
              std::optional<Instant> decided_at = {});
  void pair(const Request& request);

  // When an arena should next look for games.
  [[nodiscard]] std::optional<Instant> arena_due() const;
  // The least time from a player's arena game to their next.
  [[nodiscard]] Millis rest() const;
  // How long patches gather, so that a crowd's traffic is bounded. 0 for a small event.
  [[nodiscard]] Millis patch_interval() const;
  void publish_all();
  static void tell_place(const std::string& topic, Peer& peer, const Places& places);

  FairQueue& pairing_;
  tournament::Tournament t_;
  std::shared_ptr<Places> places_ = std::make_shared<Places>();  // As last shown.
  std::optional<Instant> publish_at_;
  Postponed unpublished_;
  Instant published_at_;
  int published_acts_ = 0;
  Seq tried_head_{};  // When an arena last looked for games.
  Instant tried_at_;
  Json listed_;    // In the lobby.
  Throttle acts_;  // The organiser's.
};

}  // namespace inarow::host
