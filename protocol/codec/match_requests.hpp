#pragma once

#include <optional>
#include <string>

#include "common/core/names.hpp"
#include "protocol/codec/action.hpp"
#include "protocol/codec/seq.hpp"

// Requests for playing and watching. An optional string that was not sent is empty.
namespace inarow::wire {

// What `create` and `seek` both say of the match that they want.
struct Terms {
  std::string game;
  Json options;
  std::optional<Seat> seat;
  bool rated = false;
  std::string nonce;
  std::string commitment;  // That the nonce was picked for.
};

struct Create {
  static constexpr std::string_view type = "create";
  Terms terms;
  bool against_self = false;
  std::optional<int> bot_level;
  bool listed = false;
  std::string passcode;
  std::string key;
};

struct Join {
  static constexpr std::string_view type = "join";
  std::string match;
  std::string passcode;
  std::string nonce;
};

struct Watch {
  static constexpr std::string_view type = "watch";
  std::string topic;
  std::string passcode;
};

struct Unwatch {
  static constexpr std::string_view type = "unwatch";
  std::string topic;
};

struct Act {
  static constexpr std::string_view type = "act";
  std::string match;
  Action action;
  std::optional<Seq> seen;
  std::string key;
};

struct Hint {
  static constexpr std::string_view type = "hint";
  std::string match;
};

struct Analyze {
  static constexpr std::string_view type = "analyze";
  std::string match;
};

struct Chat {
  static constexpr std::string_view type = "chat";
  std::string match;
  std::string text;
  std::string key;
};

struct Levels {
  static constexpr std::string_view type = "levels";
};

struct Commitment {
  static constexpr std::string_view type = "commitment";
};

struct Seek {
  static constexpr std::string_view type = "seek";
  Terms terms;
  bool quick = false;
  std::string key;
  std::string to;  // An id, or an account's name.
  bool or_casual = false;
};

struct CancelSeek {
  static constexpr std::string_view type = "cancel_seek";
  std::string seek;
};

enum class Objection { busy, options, clock, rated };
inline constexpr auto objection_names = names<Objection>("busy", "options", "clock", "rated");
struct DeclineSeek {
  static constexpr std::string_view type = "decline_seek";
  std::string seek;
  std::optional<Objection> reason;
};
struct AcceptSeek {
  static constexpr std::string_view type = "accept_seek";
  std::string seek;
  std::string nonce;
};

}  // namespace inarow::wire
