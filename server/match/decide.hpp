#pragma once

#include "server/match/match.hpp"

// Every command that a match takes. Each is a pure function from the match as it stands to the
// entry that would follow, or to a refusal. Nothing changes until that entry is applied.
namespace inarow::match {

inline constexpr std::uint32_t max_entries = 20'000;
// One swap's events may take 60 kB, so a count of entries alone would not bound a log's size.
inline constexpr std::size_t max_weight = 2'000'000;

// How long an invitation or a seek for a game of days per move waits to be taken.
inline constexpr Millis correspondence_wait = std::chrono::days{14};

// The first entry. Play starts at once if every seat is taken. Throws BadInput for a bad spec.
[[nodiscard]] Entry create(Created created, const std::vector<Seated>& seated, Instant now);

// Gives the free seat, whichever `seated` names, to a player who has none.
[[nodiscard]] OrRefusal<Entry> join(const Match& match, Seated seated, Instant now);

// An operator ends the match, with no result.
[[nodiscard]] OrRefusal<Entry> stop(const Match& match, Moment moment);

// For a finished match whose policy has embargoed it.
[[nodiscard]] Entry reveal(const Match& match, Instant now);

// What the server supplies in case an action leads to a rematch.
struct RematchContext {
  std::string id;
  Secret secret;  // The acting player's next one.
};

struct Act {
  Seat seat = Seat::first;
  wire::Action action;
  std::optional<Seq> seen;
  RematchContext rematch;
};

// The match that is to be created, in the same transaction, for an entry that agrees a rematch.
struct Sequel {
  std::vector<Seated> seated;
  Series series;
  Secret secret;
};

struct Decision {
  Entry entry;
  std::optional<Sequel> sequel;
  bool spends_secret = false;  // RematchContext::secret must never be used again.
};

[[nodiscard]] OrRefusal<Decision> act(const Match& match, Act act, Moment moment);

// The members of the reply to `hint`.
[[nodiscard]] OrRefusal<Json> hint(const Match& match, Seat seat);
// What must be stored before a hint is given, if anything.
[[nodiscard]] std::optional<Entry> pay_for_hint(const Match& match, Seat seat, Instant now);

// The seat that a player acts as: with both seats, the one whose turn it is.
[[nodiscard]] std::optional<Seat> acting_seat(const Match& match, std::string_view player);

// How long a seat must be away before the other may claim the match, if it can be claimed.
[[nodiscard]] std::optional<Millis> claim_grace(const Match& match, Seat absent);
// From when the absence of a player who left then counts. Only while their seat is to act.
[[nodiscard]] std::optional<Instant> absent_since(const Match& match, Seat seat, Instant left_at);

// When tick() next has something to do. Nothing expires before `spared_until`.
[[nodiscard]] std::optional<Instant> next_due(const Match& match, Millis lag, Instant spared_until);

// What the passing of time alone has brought about, if anything.
[[nodiscard]] std::optional<Entry> tick(const Match& match, Moment moment);

// Sets ticking clocks to go on from how they stood at `alive_at`.
[[nodiscard]] std::optional<Entry> resume(const Match& match, Downtime reason, Instant alive_at,
                                          Instant now);

}  // namespace inarow::match
