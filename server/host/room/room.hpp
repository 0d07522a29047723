#pragma once

#include <list>

#include "server/host/desk/transact.hpp"
#include "server/host/job.hpp"
#include "server/host/room/match_log.hpp"
#include "server/host/room/viewers.hpp"
#include "server/host/services.hpp"
#include "server/match/decide.hpp"
#include "server/match/duty.hpp"

namespace inarow::host {

// The owner of one match, on one thread. It takes jobs in order and has at most one read or write
// in flight, during which it shows nobody anything: so nothing is seen before it is durable.
// Loading and timers are in room.cpp, an entry's way to the store in room_commit.cpp, what each
// job means in room_jobs.cpp, and a built-in bot's turn in room_bot.cpp.
class Room : public std::enable_shared_from_this<Room> {
 public:
  // What the room needs of its shard whenever it comes to rest.
  struct Needs {
    bool memory = false;  // Otherwise it may be dropped: the store has all of it.
    std::optional<Instant> wake_at;

    std::optional<Estate> estate;  // The match is not this node's, and the room has ended.
  };
  using AtRest = std::function<void(const std::string& id, Needs needs)>;

  Room(std::string id, const Services& services, Executor& home, AtRest at_rest);

  void submit(Job&& job);
  // Charges no clock for the time since then.
  void excuse_outage(Instant since);
  // The same, but written down only when the room next has something to do.
  void note_outage(Instant since);
  // Reads the match again if it shows any of them, now or once the work in hand is done.
  void forget_players(const std::vector<std::string>& players);

  // Call it before any submit().
  void inherit(Estate estate);
  // Ends the room as soon as nothing is in flight.
  void give_up();

 private:
  struct Downtime {
    match::Downtime reason = match::Downtime::restart;
    Instant since;
  };
  // A room's share of the gauges.
  struct Share {
    long matches = 0;
    long subscriptions = 0;
    long ticking = 0;
    long unresumed = 0;
  };
  struct Bot {
    std::optional<Instant> on_duty_since;
    std::optional<Instant> starts_at;   // While it pauses.
    Instant held_until;                 // After a commit has failed.
    std::optional<job::BotAct> put_by;  // Until an offer that came meanwhile has been answered.
    bool thinking = false;
  };
  struct Write;
  using Committed = std::function<void(bool)>;

  [[nodiscard]] const match::Match& match() const { return loaded_->match; }
  [[nodiscard]] Instant now() const { return services_.time.now(); }
  [[nodiscard]] Millis lag() const;

  // Does all that can be done now.
  void run();
  [[nodiscard]] Millis allowance_of(Seat seat) const;
  void load();
  void take_loaded(OrRefusal<LoadedMatch> loaded);
  void catch_up_on_downtime();
  [[nodiscard]] bool shows_any_of(const std::vector<std::string>& players) const;
  [[nodiscard]] bool start_what_is_due();
  void excuse_cut_off(Instant at);
  void stall(Refusal why);
  void leave_estate();
  void come_to_rest();
  // Nothing, if it has begun to store its deadline.
  [[nodiscard]] std::optional<Needs> needs_when_loaded();
  void store_deadline(store::Deadline deadline);
  void keep_relaying();
  void update_listing(bool listed);
  void update_gauges(Share wanted);

  // `beside` goes into the same transaction.
  void commit(match::Entry entry, Receipt receipt, Plan beside, Committed done);
  // The same for an entry that starts a game, by a join or a rematch. It is refused if the maker of
  // the open offer can no longer play.
  void commit_start(match::Entry entry, Receipt receipt, Plan beside, const Done& refused,
                    Committed done);
  void rate(const std::shared_ptr<Write>& write);
  void send_to_store(const std::shared_ptr<Write>& write, store::Transaction ratings);
  void finish(const Write& write, store::Outcome outcome);
  void show_committed(const match::Entry& entry);

  void serve(Job& job);
  [[nodiscard]] std::optional<Refusal> check_passcode(const Peer& peer,
                                                      const std::string& passcode);
  void serve(const job::Join& join, Job& job);
  void serve(job::Act& act, Job& job);
  void serve(const job::Chat& chat, Job& job);
  void serve(const job::Watch& watch, Job& job);
  void serve(job::Hint, Job& job);
  void serve(job::Leave, Job& job);
  void serve(job::Resync, Job& job);
  void serve(const job::Wake& wake, Job& job);
  void serve(const job::Forfeit& forfeit, Job& job);
  void serve(const job::BotAct& act, Job& job);
  void serve(job::Inspect, Job& job);
  void serve(job::Stop, Job& job);
  // Answers the job with the entry's `seq`.
  void commit_for(Job& job, match::Entry entry, Receipt receipt = {}, Plan beside = {});
  [[nodiscard]] OrRefusal<Plan> plan_beside(const match::Decision& decision,
                                            const std::optional<Standing>& actor) const;

  // Sets a built-in bot thinking, if it has a duty and its pause is over.
  void prompt_bot();
  void think(match::Duty duty, Seq seen);

  std::string id_;
  const Services& services_;
  Executor& home_;
  AtRest at_rest_;

  std::optional<LoadedMatch> loaded_;
  Chat chat_;
  Viewers viewers_;
  std::list<Job> jobs_;
  std::vector<std::shared_ptr<Peer>> heirs_;  // Subscribed, and yet to be shown the match.
  bool busy_ = false;
  bool given_up_ = false;
  bool woken_ = false;  // Since the last load began.
  bool known_ = false;  // The server has reason to think that the match exists.
  // Why loading, or a commit that must come first, has just failed. The jobs then waiting get this
  // answer if they need more than what is in memory; the next job or timer tries again.
  std::optional<Refusal> stalled_;

  std::optional<Downtime> downtime_;  // Yet to be written into the log.
  std::vector<store::Downtime>
      missed_;  // So are these, from while it was out of memory. Newest first.
  std::vector<std::string> deleted_;  // Players whom it may yet show.
  Instant spared_until_;
  Millis commit_time_{};       // Of the entry that last set the clocks.
  PerSeat<Millis> lag_spent_;  // Of each seat's quota.

  Share share_;
  Bot bot_;
  lobby::Throttle spectators_lines_;
  Instant used_at_;
  Instant stays_until_;  // After its deadline could not be stored.
  Requester requester_;  // Of the latest request.
  Requester payer_;      // For the entries that are being added, a bot's too.
  bool has_loaded_ = false;
  bool found_finished_ = false;
  bool listed_ = false;
  bool relaying_ = false;
};

}  // namespace inarow::host
