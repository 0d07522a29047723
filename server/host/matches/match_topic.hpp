#pragma once

#include "server/host/matches/bot_player.hpp"
#include "server/store/features/matches.hpp"

namespace inarow::host {

// A match, as a kind of topic. The rules are in server/match; what each command means is in
// match_commands.cpp.
class MatchTopic final : public Topic {
 public:
  MatchTopic(Runner& runner, const MatchServices& services);

  [[nodiscard]] std::string_view noun() const override { return "match"; }
  [[nodiscard]] std::function<void()> replay(const store::MatchRows& log,
                                             IdempotencyKeys& keys) override;
  void catch_up(Job* next) override;
  void serve(std::any& command, Job& job) override;
  [[nodiscard]] bool take(const store::Note& note, const store::Transaction& delete_note,
                          const Done& done) override;

  [[nodiscard]] std::optional<Refusal> admit(const Peer& peer,
                                             const std::string& passcode) override;
  void show(Subscribers::Member& subscriber, bool is_new) override;
  void unsubscribed(const Peer& peer) override;
  [[nodiscard]] bool shows(const std::string& player) const override;

  [[nodiscard]] Schedule idle() override;
  void report(bool active) override;
  void record_outage(Instant since) override { timer_.record_outage(since); }

 private:
  [[nodiscard]] Instant now() const { return services_.time.now(); }
  [[nodiscard]] Listing listing() const;
  void tell_players();

  void serve(const job::Join& join, Job& job);
  void serve(job::Act& act, Job& job);
  void serve(const job::Chat& chat, Job& job) { chat_.serve(chat, job); }
  void serve(job::Hint, Job& job);
  void serve(job::Overview, Job& job) { job.done(overview_of(match_, job.peer->player)); }
  void serve(const job::Forfeit& forfeit, Job& job);
  void serve(const job::BotAct& act, Job& job) { bot_.act(act, job); }
  void serve(job::Inspect, Job& job);
  void serve(job::Stop, Job& job);

  Runner& runner_;
  const MatchServices& services_;
  match::Match match_;
  Chat chat_;
  Viewers viewers_;
  MatchTimer timer_;
  MatchWriter writer_;
  BotPlayer bot_;

  GaugeShare ticking_;
  GaugeShare unresumed_;
  std::optional<bool> found_finished_;  // By the first load.
  Seq told_{};                          // To its players' own topics, since the last load.
  bool listed_ = false;
};

}  // namespace inarow::host
