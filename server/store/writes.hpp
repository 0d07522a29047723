#pragma once

#include <variant>

#include "common/core/digest.hpp"
#include "server/store/rows.hpp"

// Every change that a store takes. Each says when it is a conflict.
namespace inarow::store {

// Players

// A conflict if the id or the token is taken, or an account has that name's key.
struct AddGuest {
  std::string id;
  std::string name;
  std::string name_key;
  Bytes32 token_hash{};
  Instant at;
};

// With a password it makes the guest an account. A conflict unless the player is a guest and no
// account has that name's key.
struct NameGuest {
  std::string player;
  std::string name;
  std::string name_key;
  std::string password_hash;
};

// A conflict unless the player has an account, and no other name has that skeleton.
struct AddNameSkeleton {
  std::string player;
  Bytes32 hash{};
  Instant at;
};

// Before DeletePlayer: keeps the skeletons of their name, with nothing that says whose they were.
struct HoldName {
  std::string player;
  Instant until;
};

// A conflict unless this is still the account's password. Only the `keep` newest tokens stay.
struct AddToken {
  std::string player;
  std::string password_hash;
  Bytes32 token_hash{};
  int keep = 0;
};

struct RemoveToken {
  Bytes32 token_hash{};
};

struct RemoveTokens {
  std::string player;
  Bytes32 except{};
};

// A conflict unless `old_hash` is still the account's.
struct SetPassword {
  std::string player;
  std::string old_hash;
  std::string new_hash;
};

// Leaves the id, the seats and the matches.
struct DeletePlayer {
  std::string player;
};

// Does nothing unless they are a guest who has never had a seat.
struct SeeGuest {
  std::string player;
  Instant at;
};

// Leaves nothing of such a guest. A conflict unless they are one, and were last seen before then.
struct ForgetGuest {
  std::string player;
  Instant seen_before;
};

// Takes `cost` from a token bucket. A conflict if it would then be full later than `latest`.
struct CountGuess {
  Bytes32 bucket{};
  Instant at;
  Millis cost{};
  Instant latest;
};

struct RefundGuess {
  Bytes32 bucket{};
  Millis cost{};
};

struct SetBanned {
  std::string player;
  bool banned = false;
};

struct SetSilenced {
  std::string player;
  bool silenced = false;
};

struct SetMuted {
  std::string reader;
  std::string author;
  bool muted = false;
};

// Scores

// A conflict unless the player has an account, and had one game fewer in this pool.
struct SaveRating {
  std::string player;
  RatingRow rating;
};

// Raises a player's best score and most stars on a level, each on its own.
struct SaveBest {
  std::string player;
  Best best;
  Instant at;
  bool hinted = false;  // Then the score is for no leaderboard.
};

// Makes this match the player's first of the day. A conflict if they have one.
struct TryDaily {
  Day day;
  std::string player;
  std::string match;
};

// Does nothing unless this is that match.
struct SaveDaily {
  TryDaily attempt;
  std::int64_t score = 0;
  Instant at;
};

// Fair play

// Only the positions of that seat's last `keep` plays stay.
struct AddLivePosition {
  std::string match;
  Seat seat = Seat::first;
  int play = 0;
  std::vector<Fingerprint> fingerprints;
  Instant at;
  int keep = 0;
};

struct RemoveLivePositions {
  std::string match;
};

struct AddAdviceRequest {
  std::string match;  // The live one.
  std::string player;
  Instant at;
};

struct AddRematchOffer {
  std::string match;
  std::string player;
};

struct RemoveRematchOffer {
  std::string match;
  bool must_exist = false;  // Or it is a conflict.
};

// Adds to the player's `games`, and sets their `dodged`.
struct CountSeat {
  std::string player;
  std::string pool;
  SeatBalance change;
};

// A conflict if the player has quit that match before.
struct AddQuit {
  std::string player;
  std::string match;
  Instant at;
  Instant forget_before;
};

// Matches

// A match with an empty log. A conflict if the id is taken, or the creator has used the key.
struct AddMatch {
  Creation creation;
  std::string game;
  int format = 0;
  Instant at;
  std::string creator;
  std::string key;
};

// For a `create` that was answered with a match that exists. A conflict if the key is used.
struct AddCreationKey {
  Creation creation;
  std::string player;
  std::string key;
};

// Raises the epoch, and makes the match this node's. A conflict unless it is at `epoch`.
struct ClaimMatch {
  std::string match;
  Epoch epoch{};
};

// A conflict unless the match is at this epoch and its log ends just before `seq`.
struct Append {
  std::string match;
  Epoch epoch{};
  Seq seq{};
  EntryRow entry;
};

// A conflict unless the match is at this epoch and its log ends at `seq`.
struct SetDeadline {
  std::string match;
  Epoch epoch{};
  Seq seq{};
  Deadline deadline;
};

struct AddSeat {
  std::string match;
  Seat seat = Seat::first;
  std::string player;
};

// Who finds a finished match in its players' history.
enum class Shown { to_nobody, to_players, to_all };

// A conflict if the match is finished already.
struct Finish {
  std::string match;
  Instant at;
  Shown shown = Shown::to_nobody;
  std::string summary;
};

// Hides a match from its players' lists until something is appended to it. Nothing is deleted.
struct SetAside {
  std::string match;
};

// Only the `keep` newest lines of the channel stay. A conflict if the line's number is taken, or
// its author is deleted.
struct AddChat {
  std::string match;
  ChatRow line;
  int keep = 0;
};

// Deletes the matches that ended before then: the oldest, and at most `most`. Their logs, which
// nothing reads any more, are left to TrimLogs. The sender of an untaken note stays.
struct ForgetMatches {
  Instant ended_before;
  int most = 0;
};

// Deletes entries of those logs until they add up to `bytes`.
struct TrimLogs {
  // What an entry counts for besides its body, as each may lie on a page of its own.
  static constexpr std::int64_t entry_bytes = 4096;
  std::int64_t bytes = 0;
};

// Keeps a secret under a name. A conflict if the name holds another.
struct PinSecret {
  std::string name;
  Secret secret;
};

// Removes it. A conflict if the name does not hold it.
struct SpendSecret {
  std::string name;
  Secret secret;
};

// Seeks

// A conflict if the player has an open seek with its fingerprint. It also deletes a few of the
// seeks that closed before `forget_before`, so that they can't pile up.
struct AddSeek {
  SeekRow seek;
  Instant forget_before;
};

// A conflict if the player has used the key.
struct AddSeekKey {
  std::string player;
  std::string key;
  std::string seek;
};

// A conflict unless the seek is open.
struct CloseSeek {
  std::string seek;
  Instant at;
  std::optional<Pairing> pairing;
};

struct CloseSeeksOf {
  std::string player;
  Instant at;
};

// Notes

// A conflict if the sender has an untaken note for that recipient.
struct AddNote {
  Note note;
};

// Deletes the note. A conflict if it is not there.
struct TakeNote {
  std::string recipient;
  std::string sender;
};

// The server

struct Heartbeat {
  Instant at;
};

struct AddDowntime {
  Downtime downtime;
  Instant forget_before;
};

// A conflict if the key is taken.
struct AddAdminAct {
  Bytes32 key{};
  AdminAct act;
  Instant keep_until;
};

// Deletes what has run out by then: at most `most` each of held names, guesses and admin acts.
struct ForgetExpired {
  Instant by;
  int most = 0;
};

// For the other nodes' Membership::new_changes(). Outside a cluster it does nothing.
struct NoteChange {
  std::string player;
  int reason = 0;
};

// Writes something that means nothing, to learn whether writing works.
struct Probe {};

using Write =
    std::variant<AddGuest, NameGuest, AddToken, RemoveToken, RemoveTokens, SetPassword,
                 DeletePlayer, SetBanned, SetSilenced, SetMuted, SaveRating, SaveBest, TryDaily,
                 SaveDaily, AddMatch, Append, SetDeadline, AddDowntime, AddSeat, Finish, SetAside,
                 AddChat, ForgetMatches, PinSecret, SpendSecret, AddSeek, AddSeekKey, CloseSeek,
                 CloseSeeksOf, ClaimMatch, NoteChange, Heartbeat, Probe, AddNameSkeleton, HoldName,
                 AddLivePosition, RemoveLivePositions, AddAdviceRequest, AddRematchOffer,
                 RemoveRematchOffer, CountSeat, AddQuit, AddCreationKey, SeeGuest, ForgetGuest,
                 CountGuess, RefundGuess, TrimLogs, AddAdminAct, ForgetExpired, AddNote, TakeNote>;
using Transaction = std::vector<Write>;

}  // namespace inarow::store
