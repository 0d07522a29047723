#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/core/digest.hpp"
#include "common/core/fingerprint.hpp"
#include "common/core/seat.hpp"
#include "common/core/time.hpp"
#include "protocol/codec/action.hpp"
#include "protocol/codec/ops.hpp"
#include "protocol/codec/refusal.hpp"
#include "server/bots/effort.hpp"
#include "server/games/appraisal.hpp"
#include "server/games/event.hpp"

namespace inarow::games {

// Of the games' rules, and of the match's around them. A match keeps the version that it began
// with. Version 2 calls off a rated match in which a seat has not moved, spaces draw offers, and
// takes a score off the leaderboards for a hint.
inline constexpr int rules_version = 2;

// What the server hands over when a match is created, since a game reads no clock and no entropy.
struct CreationContext {
  Secret secret;      // This match's alone.
  Day day;            // Today.
  Secret day_secret;  // The same for every match created today.
  std::optional<Secret>
      second_secret;       // Where each of two players holds a commitment of their own.
  bool balanced = false;   // The options must favour neither seat.
  bool for_event = false;  // Unless the options say otherwise, it is a game of two with a clock.
};

// All that is needed to set a game up again. It is the first thing in a match's log.
struct Spec {
  std::string game;
  int rules = rules_version;
  Json options;  // Public, with defaults filled in. Valid as the options of a rematch.
  Json sealed;   // Secrets and level data, or null. Public only with the match's record.
};

// A clock for each seat, of which only the mover's runs.
struct TimeControl {
  Millis initial{};
  Millis increment{};
  bool per_move = false;        // Each turn starts with `initial` again.
  bool correspondence = false;  // Players are not expected to stay connected.
};

// What the match around a game must know of it. Fixed for the life of the match.
struct Traits {
  int seats = 2;
  bool takes_turns = false;  // Also enables takebacks and draw offers.
  bool hides = false;        // Whether view() or animation() differs from viewer to viewer.
  bool uses_secret = false;
  bool rematches = true;
  bool balanced = true;          // Otherwise one seat has the better of it.
  bool has_leaderboard = false;  // For its score.
  std::optional<TimeControl> clock;
  std::optional<Millis> time_limit;  // One countdown for all seats; then time_up() decides.
  std::optional<Day> daily;          // The day whose secret deals the board.
  // The ratings that it may count for. Empty unless it is a game of two from its normal start.
  std::string_view pool;

  [[nodiscard]] bool is_correspondence() const { return clock && clock->correspondence; }

  // The record is withheld until then, finished or not.
  [[nodiscard]] std::optional<Instant> embargo() const {
    if (!daily) return std::nullopt;
    return *daily + std::chrono::days{1};
  }
};

struct Outcome {
  std::optional<Seat> winner;
  std::string reason;

  bool operator==(const Outcome&) const = default;
};

struct Play {
  Event event;  // For apply(), and for the log.
  std::optional<Outcome> outcome;
  std::optional<Seat> next;  // In a game that takes turns and goes on: the seat to act afterwards.
};

// Who is looking, and when.
struct Viewpoint {
  std::optional<Seat> seat;  // Empty for a spectator.
  bool finished = false;
  bool embargoed = false;
  bool may_abort = false;  // Then nobody may learn how another's board is going.
};

// What a player keeps from a match on a level.
struct Achievement {
  std::string level;
  std::int64_t score = 0;
  int stars = 0;
};

struct Analysis {
  Json reply;
  std::vector<Fingerprint> positions;  // Those on which it gives advice.
};

enum class Advice {
  on_setup,  // For the position that the match was created with.
  in_game
};

// Gives a bot's action. It holds a copy of all that it needs, so any thread may run it, later.
using BotTask = std::function<Json(const bots::Effort&)>;

// One game in progress, between the wire's JSON and the rules in common/. It knows nothing of
// players, clocks or offers. Only apply() and rewind() change it.
class Game {
 public:
  virtual ~Game() = default;

  [[nodiscard]] virtual const Traits& traits() const = 0;

  // The event that begins play, given each seat's nonce ("" for none). Null if none is needed.
  [[nodiscard]] virtual Json start(const PerSeat<std::string>& /*nonces*/) const { return {}; }

  // The seat to act in a game that takes turns.
  [[nodiscard]] virtual std::optional<Seat> turn() const { return std::nullopt; }

  // Judges an action, between the start and the end of play. The same game and action always give
  // the same answer, which is how a record is verified. Throws BadInput for a malformed action.
  [[nodiscard]] virtual OrRefusal<Play> play(Seat seat, const wire::Action& action) const = 0;

  // Takes on an event of start() (with no seat) or play(). It judges nothing, so that a log still
  // loads after a rule is corrected. Throws BadInput for a damaged event.
  virtual void apply(std::optional<Seat> seat, const Event& event) = 0;

  // The state's `position`, built from an allow-list. Also called before play starts.
  [[nodiscard]] virtual Json view(const Viewpoint& viewpoint) const = 0;

  // A shortcut that a game may offer: exactly the ops from view() now to view() after this event of
  // play(), which does not end the game. False leaves `ops` alone.
  [[nodiscard]] virtual bool predict_patch(Seat /*seat*/, const Event& /*event*/,
                                           const Viewpoint& /*viewpoint*/,
                                           wire::Ops& /*ops*/) const {
    return false;
  }

  // The text of the patch's `events`, for an event that `seat` has just played. Empty if this
  // viewer gets none.
  [[nodiscard]] virtual std::string animation(Seat /*seat*/, const Event& /*event*/,
                                              const Viewpoint& /*viewpoint*/) const {
    return {};
  }

  // For games that take turns: undo all but the first `keep` plays, and say what that would do,
  // as members of the state's `offer`.
  virtual void rewind(std::size_t /*keep*/) {}
  [[nodiscard]] virtual Json describe_rewind(std::size_t /*keep*/) const { return Json::object(); }

  // For games with a time limit: the result if play stops now.
  [[nodiscard]] virtual Outcome time_up() const { return {std::nullopt, "time_limit"}; }

  // The members of the reply to `hint`.
  [[nodiscard]] virtual OrRefusal<Json> hint(Seat /*seat*/) const {
    return forbid("no_hints", "This game gives no hints.");
  }

  // For bots, between the start and the end of play. A task is given only what its seat may see.
  [[nodiscard]] virtual bool can_move(Seat seat) const { return turn() == seat; }
  [[nodiscard]] virtual BotTask bot_move(Seat seat) const = 0;
  [[nodiscard]] virtual std::function<bool(const bots::Effort&)> bot_takes_draw(
      Seat /*seat*/) const {
    return [](const bots::Effort&) { return false; };
  }

  // What the seat has before it, for as long as no advice may be given on that.
  [[nodiscard]] virtual std::vector<Fingerprint> fingerprints(Seat /*seat*/) const { return {}; }
  // What advice to that seat would bear on. Empty where nobody can have copied another match.
  [[nodiscard]] virtual std::vector<Fingerprint> advice_covers(Seat /*seat*/,
                                                               Advice /*advice*/) const {
    return {};
  }

  // It may take seconds.
  [[nodiscard]] virtual OrRefusal<Analysis> analysis() const {
    return forbid("no_analysis", "This game has no analysis.");
  }

  // Grades the moves of a finished game for two. `history` is what it has applied, from the start
  // of play, less what was taken back. The work is bounded, and the answer always the same.
  [[nodiscard]] virtual PerSeat<Appraisal> appraise(std::span<const Applied> /*history*/,
                                                    const bots::Yield& /*yield*/) const {
    return {};
  }

  // In a game for one.
  [[nodiscard]] virtual std::optional<std::int64_t> score() const { return std::nullopt; }

  // What the first seat's player keeps if the match ends now, however it ends.
  [[nodiscard]] virtual std::optional<Achievement> achievement() const { return std::nullopt; }
};

class LevelSet;

// A game as the catalog lists it.
struct Descriptor {
  std::string_view name;
  std::span<const std::string_view> pools;  // Every value of Traits::pool.
  // Checks a client's options and fills in the defaults. Throws BadInput for malformed ones.
  OrRefusal<Spec> (*plan)(const Field& options, const CreationContext&, const LevelSet&);
  // The game before its start. Throws BadInput for a spec that plan() could not have made.
  std::unique_ptr<Game> (*build)(const Spec&);
  const Norms* norms = nullptr;  // If it appraises moves.
};

}  // namespace inarow::games
