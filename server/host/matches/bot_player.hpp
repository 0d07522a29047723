#pragma once

#include "server/host/matches/commands.hpp"
#include "server/host/matches/match_writer.hpp"
#include "server/match/duty.hpp"

namespace inarow::host {

// Plays a match's built-in bot, if it has one. It stores nothing: after each change it checks
// whether it is the bot's turn, so a restart, a takeback or a failed commit needs no special care.
class BotPlayer {
 public:
  BotPlayer(Runner& runner, const MatchServices& services, const match::Match& match,
            Viewers& viewers, const MatchTimer& timer, MatchWriter& writer)
      : runner_(runner),
        services_(services),
        match_(match),
        viewers_(viewers),
        timer_(timer),
        writer_(writer) {}

  // Starts a search, if the bot is to act and its pause is over.
  void prompt();
  // With the search's result.
  void act(const job::BotAct& act, const Job& job);

  [[nodiscard]] bool is_searching() const { return searching_; }
  // While it pauses.
  [[nodiscard]] std::optional<Instant> starts_at() const { return starts_at_; }

 private:
  void search_unless_advice(match::Duty duty);
  void search(match::Duty duty, Seq seen);
  // Any thread may call the result.
  [[nodiscard]] std::function<void(job::BotAct)> submitter();

  Runner& runner_;
  const MatchServices& services_;
  const match::Match& match_;
  Viewers& viewers_;
  const MatchTimer& timer_;
  MatchWriter& writer_;
  std::optional<Instant> to_act_since_;
  std::optional<Instant> starts_at_;
  Instant held_until_;                    // After a commit has failed.
  std::optional<job::BotAct> postponed_;  // Until an offer that came meanwhile has been answered.
  bool searching_ = false;
};

}  // namespace inarow::host
