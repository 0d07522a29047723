#pragma once

#include "server/host/matches/match_timer.hpp"
#include "server/host/players/transact.hpp"

namespace inarow::host {

// An entry's way to the store: applies it, commits it with its effects, and then shows it.
class MatchWriter {
 public:
  struct Commit {
    match::Entry entry;
    Done done;  // Gets the entry's `seq`, or a refusal.
    Plan effects;
    IdempotencyKey key;
    Meter::Clock::time_point metered_from;
    int ratings_read = 0;
  };

  MatchWriter(Runner& runner, const MatchServices& services, match::Match& match, Viewers& viewers,
              MatchTimer& timer)
      : runner_(runner), services_(services), match_(match), viewers_(viewers), timer_(timer) {}

  void commit(Commit commit);
  // The same for an entry that starts a game, by a join or a rematch. It is refused if the maker of
  // the open offer can no longer play.
  void commit_start(Commit commit);

  // Who is charged for the entries that players and bots add.
  Requester payer;

 private:
  // Fails the commit if `step` runs out of memory.
  void attempt(const auto& step);
  // For an entry that ends the match, or comes after its end.
  void mark_unseen(const match::Entry& entry, store::Transaction& writes) const;
  void rate();
  void append(store::Transaction ratings);
  void finish(store::Outcome outcome);
  void publish(const Commit& commit);

  Runner& runner_;
  const MatchServices& services_;
  match::Match& match_;
  Viewers& viewers_;
  MatchTimer& timer_;
  std::unique_ptr<Commit> in_flight_;
};

}  // namespace inarow::host
