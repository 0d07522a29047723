#pragma once

#include "server/host/matches/services.hpp"
#include "server/host/matches/viewers.hpp"
#include "server/host/topics/runner.hpp"
#include "server/store/features/deadlines.hpp"

namespace inarow::host {

// When a match's time runs out, and the time that its clocks are not charged: lag, the commit of
// the last move, restarts and outages.
class MatchTimer {
 public:
  MatchTimer(Runner& runner, const MatchServices& services, const match::Match& match,
             Viewers& viewers)
      : runner_(runner), services_(services), match_(match), viewers_(viewers) {}

  // What the seat to move is not charged.
  [[nodiscard]] Millis lag() const;
  [[nodiscard]] std::optional<Instant> next_due() const;
  // The entry that must come before `next`, which may be null. Call entry_stored() once it is
  // stored.
  [[nodiscard]] std::optional<match::Entry> due_entry(Job* next);
  void entry_stored();

  // After each load, with what the store knows of its time out of memory.
  void loaded(const std::optional<store::Deadline>& deadline, std::optional<Instant> down_since);
  void committed(const match::Entry& entry);
  void record_outage(Instant since);
  // Whether it matters who has come, which is known only while the match is in memory.
  [[nodiscard]] bool awaits_arrivals() const;
  [[nodiscard]] bool has_downtime_to_log() const { return downtime_.has_value(); }

 private:
  struct Downtime {
    match::Downtime reason = match::Downtime::restart;
    Instant since;
  };

  [[nodiscard]] Instant now() const { return services_.time.now(); }
  [[nodiscard]] Millis allowance_of(Seat seat) const;
  void catch_up_on_downtime(const std::optional<store::Deadline>& deadline,
                            std::optional<Instant> down_since);
  void credit_cut_off(Job* next, Instant at);

  Runner& runner_;
  const MatchServices& services_;
  const match::Match& match_;
  Viewers& viewers_;
  std::optional<Downtime> downtime_;  // Yet to be written into the log.
  // So are these, from while it was out of memory. Newest first.
  std::vector<store::Downtime> missed_;
  Instant no_expiry_before_;   // It does not expire before then.
  Millis commit_time_{};       // Of the entry that last set the clocks.
  PerSeat<Millis> lag_spent_;  // Of each seat's quota.
  bool has_loaded_ = false;
};

}  // namespace inarow::host
