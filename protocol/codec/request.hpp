#pragma once

#include <variant>

#include "protocol/codec/match_requests.hpp"
#include "protocol/codec/moderation_requests.hpp"
#include "protocol/codec/player_requests.hpp"
#include "protocol/codec/refusal.hpp"
#include "protocol/codec/study_requests.hpp"
#include "protocol/codec/tournament_requests.hpp"

// What a client may ask.
namespace inarow::wire {

inline constexpr int protocol_version = 1;
inline constexpr std::string_view lobby_topic = "lobby";
inline constexpr std::string_view own_topic = "me";
// How the ids of other topics begin. No match's has a '-'.
inline constexpr std::string_view tournament_prefix = "t-";
inline constexpr std::string_view study_prefix = "s-";

struct RequestLimits {
  std::size_t bytes = 16384;
  int depth = max_json_depth;
};

inline constexpr std::size_t max_action_bytes = 512;
inline constexpr int max_action_depth = 4;
inline constexpr std::size_t max_word_bytes = 64;      // Ids, keys, nonces and passcodes.
inline constexpr std::size_t max_chat_length = 200;    // Code points.
inline constexpr std::size_t max_title_length = 60;    // Code points.
inline constexpr std::size_t max_notice_length = 500;  // Code points, also of a report.

struct AdvanceClock {
  static constexpr std::string_view type = "advance_clock";
  Millis by;
};

struct Sync {
  static constexpr std::string_view type = "sync";
};

using Body =
    std::variant<Hello, Create, Join, Watch, Unwatch, Act, Hint, Levels, Commitment, AdvanceClock,
                 Seek, CancelSeek, AcceptSeek, Register, Login, Logout, SetPassword, DeleteAccount,
                 Rename, Profile, History, Leaderboard, Chat, Mute, Admin, Analyze, DeclineSeek,
                 Block, Follow, SetPreferences, Dismiss, Search, Recover, NewRecoveryCode,
                 MergeGuest, Report, CreateTournament, Enter, Leave, Direct, Standings, Upload,
                 CreateStudy, Edit, Browse, Evaluate, Puzzle, PuzzleMove, Sync>;

struct Request {
  Json id;  // Null where none could be read.
  OrRefusal<Body> body;
};

[[nodiscard]] Request parse_request(std::string_view text, RequestLimits limits = {});

}  // namespace inarow::wire
